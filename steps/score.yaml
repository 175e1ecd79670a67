name: score
description: Judge predictions that were made elsewhere.

params:
  data: {default: null, type: path, description: "The rows, in any form that cross_validate reads."}
  target: {type: text, description: The column of true values.}
  prediction: {type: text, description: "Numbers, labels, the positive class's probability, or p_LABEL. Several are compared."}
  threshold: {default: null, description: "The probability from which a row is positive. 0.5 by default."}
  score: {default: null, type: text, description: "The headline metric. RMSE or log loss by default."}
  cost: {default: null, type: text, description: "What each kind of mistake costs, as fp=1,fn=10."}
  metrics: {default: null, description: "Your own metrics, each NAME=AGGREGATE over errors."}
  by: {default: null, type: text, description: Columns to score each segment of.}
  task: {default: null, description: "regression or classification. By default, the target decides."}
  positive: {default: null, type: text, description: "The positive one of two classes. The later in sort order by default."}
  group: {default: null, type: text, description: "A column whose rows belong together, for the interval."}
  time: {default: null, type: text, description: "A column that orders the rows, for the interval and the previous value."}
  series: {default: null, type: text, description: "With time, the columns that identify one series, for its previous value."}
  weight: {default: null, type: text, description: A column of frequencies.}
  fail_on: {default: null, type: text, description: Codes of the notes that fail the run.}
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
  date_format: {default: null, type: text, description: "How the time column spells dates, such as %d/%m/%Y."}
  out: {default: null, type: output, description: "A folder to write each table to, as CSV."}
  report: {default: null, type: output, description: An HTML file for the report.}

workspace:
  schema: score
  tables: [result, per_split, notes, errors, confusion, per_class, comparison, thresholds, segments]
  logged: SELECT scheme, model, $headline, score_of(pooled_loss) FROM headlines ORDER BY scheme_no, scheme, model_no
  folder: $out
  headers:
    result: scheme,model,splits,n_test
    per_split: scheme,model,split,n_train,n_test
    notes: code,message
    errors: scheme,model,split,id,y,prediction
    confusion: scheme,model,actual,predicted
    per_class: scheme,model,class,support
    comparison: scheme,rank,model,metric
    thresholds: scheme,model,threshold,precision
    segments: scheme,model,column,segment

sql:
  - ../sql/macros.sql
  - python: arcform.cv.given:open_given
  - ../sql/given/start.sql
  - ../sql/plan.sql
  - ../sql/data/declared.sql
  - cross_validate/target.yaml
  - {when: "coalesce($group, $time, $weight) IS NOT NULL", sql: ../sql/data/roles.sql}
  - ../sql/given/forms.sql
  - {when: "EXISTS (FROM given_forms WHERE form = 'labels')", sql: ../sql/given/labels.sql}
  - when: EXISTS (FROM given_forms WHERE form = 'class probabilities')
    python: arcform.cv.given_probabilities:describe_probabilities
  - cross_validate/metrics.yaml
  - ../sql/given/predictions.sql
  - {when: $time IS NOT NULL, python: "arcform.cv.series:create_series_rows"}
  - cross_validate/scores.yaml
  - cross_validate/pooling.yaml
  - cross_validate/doubts.yaml
  - ../sql/audit/merge.sql
  - {when: $tables_are_read AND len($read_in_place) > 0, sql: ../sql/input/guard.sql}
  - ../sql/scores/told.sql
  - ../sql/given/overview.sql
  - ../sql/scores/glance.sql
  - {when: $report IS NOT NULL, python: "arcform.cv.report.page:write_report"}

show: [overview, scores, rare_classes, comparison, confusion_matrix, worst_segments, notes]
show_json: [result, confusion, per_class, thresholds, segments]

proof:
  params: {data: ../sql/proofs/given/data.sql, target: y, prediction: [chance, said], cost: "fp=1,fn=5", by: shop}
  sql: ../sql/proofs/given/verdict.sql
