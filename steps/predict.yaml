name: predict
description: Score new rows with a saved model.

params:
  model: {type: path, description: A file that cross_validate's save_model wrote.}
  data: {default: null, type: path, description: "The rows to score, in any form that cross_validate reads."}
  out: {default: null, type: output, description: "The file to write: .csv, .parquet or .json."}
  interval: {default: null, description: "Add low and high, between which this share of targets should fall, such as 0.9."}
  trust: {default: false, description: "Load a model that can run code: an estimator, or your own SQL."}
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
  date_format: {default: null, type: text, description: "How dates are spelled, if not as in training."}

workspace:
  schema: predict
  tables: [predictions]

sql:
  - ../sql/macros.sql
  - python: arcform.cv.saved.predicting:predict
  - ../sql/predict/verdict.sql
  - when: $target_position IS NOT NULL
    sql:
      - ../sql/scores/metrics.sql
      - {when: NOT $classifying, sql: ../sql/scores/of_numbers.sql}
      - {when: $classifying, sql: [../sql/scores/ranking.sql, ../sql/scores/of_classes.sql]}
      - ../sql/predict/scores.sql

show: [scores, notes]
outputs: {predictions: $out}
