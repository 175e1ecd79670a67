-- Reads usable and given_forms. Makes predictions, scored_fits and the rest of what the scores read: each column is
-- one fit, of a split that tests every row. Nothing trains, so the baseline is the best constant for these rows.

SET VARIABLE row_items = format('id, {} AS w, {} AS y', coalesce(getvariable('weight_sql'), '1::DOUBLE'), $y_sql);
CREATE VIEW case_rows AS FROM query(format('SELECT {} FROM usable', $row_items));

SET VARIABLE given_sql = (
    SELECT string_agg(format('SELECT {} AS fit, {}, {} AS prediction, {}::DOUBLE[] AS p, NULL::DOUBLE[] AS s FROM usable',
        model_no + 1, $row_items,
        CASE form WHEN 'amounts' THEN as_number WHEN 'labels' THEN format('class_of({})', as_label)
                  WHEN 'class numbers' THEN format('list_position(getvariable(''class_numbers''), {}) - 1', as_number)
                  WHEN 'class probabilities' THEN coalesce(as_label, format(if($class_count = 2,
                      'decision(chance_of_positive({0}) >= coalesce(getvariable(''threshold''), 0.5))',
                      'list_position({0}, list_max({0})) - 1'), as_number))
                  ELSE format('decision({} >= coalesce(getvariable(''threshold''), 0.5))', as_number) END,
        CASE form WHEN 'probabilities' THEN format(if($positive_class = 1, '[1 - {0}, {0}]', '[{0}, 1 - {0}]'), as_number)
                  WHEN 'class probabilities' THEN as_number ELSE 'NULL' END),
        ' UNION ALL ')
    FROM given_forms
);
CREATE VIEW predictions AS FROM query($given_sql);

CREATE TABLE class_sums AS
SELECT if($classifying, y, 0) AS class, count(*) AS n, sum(w) AS weight, sum(w * y) AS total,
       sum(fingerprint(id)) AS fingerprint
FROM case_rows GROUP BY ALL;

SELECT refuse('every row has the weight 0, so there is nothing to score.') FROM class_sums HAVING sum(weight) = 0;

CREATE TABLE split_classes AS SELECT 1 AS split_key, class, weight / sum(weight) OVER () AS share FROM class_sums;
CREATE TABLE rounds AS SELECT 1 AS round, scheme, kind FROM schemes;

CREATE TABLE scored_fits AS
SELECT model_no + 1 AS fit, model_no, model, 1 AS split_key, 1 AS round, scheme_no, scheme, 0 AS split,
       NULL::BIGINT AS n_train, sums.*, test_mean AS train_mean, 1 AS train_weight, NULL::DOUBLE AS training_loss,
       NULL::DOUBLE AS train_loss
FROM models, schemes, (
    SELECT sum(n)::BIGINT AS n_test, sum(weight) AS test_weight, sum(total) / sum(weight) AS test_mean,
           sum(fingerprint) AS test_fingerprint
    FROM class_sums
) AS sums;
