"""Run the user's own code: models and schemes in SQL, and Python estimators."""
