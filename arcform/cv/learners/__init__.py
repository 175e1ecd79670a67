"""What is wide or iterative, fitted in NumPy. `stage.py` is the way in from SQL."""
