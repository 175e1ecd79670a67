-- Sets what the scripts that `score` shares with cross-validation ask of options that it lacks.

SET VARIABLE stratify = NULL;
SET VARIABLE label_end = NULL;
SET VARIABLE is_wide = false;
SET VARIABLE scores_in_sql = false;
SET VARIABLE has_tiny_splits = false;
