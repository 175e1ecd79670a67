name: cross_validate
description: Cross-validate models on a table, and check the result.

params:
  data: {default: null, type: path, description: "A CSV, Parquet, JSON Lines, xlsx, DuckDB or .sql file, or a glob."}
  target: {type: text, description: The column to predict.}
  features: {default: null, type: text, description: "The columns to predict from. All usable ones by default."}
  exclude: {default: null, type: text, description: Columns to leave out.}
  categorical: {default: null, type: text, description: Columns of numbers to treat as categories.}
  derive: {default: null, description: "New columns from a row's own values, each NAME=SQL."}
  schemes: {default: null, description: "How to split: a spec or a list of them. Ten shuffled folds by default."}
  models: {default: null, description: "What to fit: a spec or a list of them."}
  inner: {default: null, description: "How tuning splits each split's training rows. Five folds by default."}
  metrics: {default: null, description: "Your own metrics, each NAME=AGGREGATE over errors."}
  score: {default: null, type: text, description: "The headline metric, which ranks and tunes. RMSE or log loss by default."}
  cost: {default: null, type: text, description: "What each kind of mistake costs, as fp=1,fn=10."}
  by: {default: null, type: text, description: Columns to score each segment of.}
  test: {default: null, type: path, description: "A final file, which each model scores once."}
  allow_test_overlap: {default: false, description: "Score the test file even if its groups or times overlap the data's."}
  task: {default: null, description: "regression or classification. By default, the target decides."}
  positive: {default: null, type: text, description: "The positive one of two classes. The later in sort order by default."}
  stratify: {default: null, type: text, description: "A column whose mix each fold keeps, or none. The class by default."}
  group: {default: null, type: text, description: A column whose rows stay on one side of every split.}
  time: {default: null, type: text, description: A column of dates or numbers. Training then precedes testing.}
  series: {default: null, type: text, description: "With time, the columns that identify one series, for its previous value."}
  label_end: {default: null, type: text, description: A column that says when each row's target became known.}
  key: {default: null, type: text, description: A column that fixes each row's fold as rows come and go.}
  weight: {default: null, type: text, description: A column of frequencies.}
  exposure: {default: null, type: text, description: "A column of time or size at risk, by which a rate is multiplied."}
  fail_on: {default: null, type: text, description: Codes of the notes that fail the run.}
  seed: {default: 0, description: The seed of every shuffle and draw.}
  table: {default: null, type: text, description: "A table or query: in a DuckDB file, or without data, in this run's database."}
  sheet: {default: null, type: text, description: The sheet of a spreadsheet.}
  encoding: {default: null, type: text, description: "The text's encoding, if it is not UTF-8."}
  na: {default: null, type: text, description: Other spellings of a missing value.}
  columns: {default: null, type: text, description: "Names for the columns of a file with no header, or auto."}
  not_na: {default: null, type: text, description: "Usual spellings of a missing value, such as NA, that are labels."}
  labels: {default: null, type: text, description: "fold or exact: whether labels that differ only in case or width are one."}
  decimal: {default: null, type: text, description: "The decimal mark, where it is not clear."}
  header_rows: {default: null, description: "How many rows the header takes, where more than one precedes the data."}
  footer: {default: null, description: "Rows to drop from the end, such as totals."}
  date_format: {default: null, type: text, description: "How dates are spelled, such as %d/%m/%Y."}
  out: {default: null, type: output, description: "A folder to write each table to, as CSV."}
  learning_curve: {default: false, description: "Score smaller training sets too: would more rows help?"}
  importance: {default: false, description: Score each feature by permuting it in the test rows.}
  cluster: {default: null, type: text, description: "local, or the address of a Dask scheduler."}
  report: {default: null, type: output, description: An HTML file for the report.}
  save_model: {default: null, type: output, description: "A file for the best model, fitted on all rows."}

workspace:
  schema: cross_validate
  tables: [result, per_split, notes, fits, errors, splits, draws, confusion, per_class, comparison, tuning, selection,
           learning_curve, importance, thresholds, segments]
  stored_as: {splits: stored_splits}
  logged: SELECT scheme, model, $headline, score_of(pooled_loss) FROM headlines ORDER BY scheme_no, scheme, model_no
  folder: $out
  headers:
    result: scheme,model,splits,n_test
    per_split: scheme,model,split,n_train,n_test
    notes: code,message
    fits: scheme,model,split,class,term,estimate
    errors: scheme,model,split,id,y,prediction
    splits: scheme,split,id,role,weight
    draws: scheme,split,id
    confusion: scheme,model,actual,predicted
    per_class: scheme,model,class,support
    comparison: scheme,rank,model,metric
    tuning: scheme,model,split,step,candidate
    selection: scheme,model,feature,weight,kept
    learning_curve: scheme,model,share,n_train
    importance: scheme,model,feature,importance
    thresholds: scheme,model,threshold,precision
    segments: scheme,model,column,segment

# Each stage's file lists its scripts.
sql:
  - ../sql/macros.sql
  - cross_validate/data.yaml
  # This runs once, unless leave-one-out by leverage finds rows that need a fit of their own.
  - {until: NOT $more_to_refit, at_most: 3, sql: [cross_validate/splits.yaml, cross_validate/fits.yaml]}
  - cross_validate/errors.yaml
  - cross_validate/scores.yaml
  - cross_validate/result.yaml
  - cross_validate/audit.yaml
  - cross_validate/publish.yaml

show: [overview, scores, rare_classes, comparison, choices, most_kept, confusion_matrix, worst_segments, learning_curve,
       importance, notes]
show_json: [result, confusion, per_class, tuning, selection, thresholds, segments]

proof:
  params:
    data: ../sql/proofs/line/data.sql
    target: y
    schemes:
      - modulo:k=3,label=folds
      - sql:path=../sql/proofs/line/holdouts.sql,label=hold-outs
      - sql:path=../sql/proofs/line/bootstrap.sql,label=bootstrap
    models: linear
  sql: ../sql/proofs/line/verdict.sql
