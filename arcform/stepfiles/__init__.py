"""Read step files, bind their params, and put the steps in order."""
