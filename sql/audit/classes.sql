-- Reads split_classes, class_scores and tallies.
-- Notes classes that a split cannot learn or a model never predicts, and unshuffled folds that follow the classes.

INSERT INTO notes
WITH lacking AS (
    SELECT scheme_no, scheme, class, format('class {} has no training rows in split{} {}', label,
                                            if(count(*) = 1, '', 's'), some_of(list(split ORDER BY split))) AS fact
    FROM split_list CROSS JOIN classes ANTI JOIN split_classes USING (split_key, class)
    WHERE purpose = 'outer' GROUP BY scheme_no, scheme, class, label
)
SELECT 'missing_class', format('{}, which cannot learn it and gives it probability 0.',
                               string_agg(scheme || ': ' || facts, '; ' ORDER BY scheme_no, scheme))
FROM (SELECT scheme_no, scheme, some_of(list(fact ORDER BY class), 4) AS facts FROM lacking GROUP BY ALL)
HAVING count(*) > 0;

INSERT INTO notes
SELECT 'undefined_score', format('{}. Such a class counts as 0 in the average of F1.',
                                 array_to_string(list(fact ORDER BY scheme, model), '; '))
FROM (
    SELECT scheme, model, format('{} never predicts {} under {}', model, some_of(list(class)), scheme) AS fact
    FROM per_class SEMI JOIN (FROM models WHERE kind <> 'mean') USING (model)
    WHERE precision IS NULL AND $class_count > 2 GROUP BY scheme, model
)
HAVING count(*) > 0;

INSERT INTO notes
SELECT 'undefined_score', format('{}: {} lack{} test rows of some class, and average the AUC of {} over the others.',
                                 scheme, counted(splits, 'split'), if(splits = 1, 's', ''),
                                 some_of(list(model ORDER BY model_no)))
FROM (
    SELECT scheme, model_no, model, count(DISTINCT fit) AS splits FROM class_scores JOIN scored_fits ON fit = scope
    WHERE support = 0 AND $class_count > 2 AND fit IN (SELECT scope FROM ranking_scores) GROUP BY ALL
)
GROUP BY scheme, splits ORDER BY scheme;

-- Pearson's statistic for folds by classes is about chi-squared.
INSERT INTO notes
WITH observed AS (
    SELECT scheme, split, y, n_test, sum(n) AS n, sum(sum(n)) OVER (PARTITION BY scheme, y) AS class_size
    FROM tallies JOIN scored_fits USING (fit) SEMI JOIN unshuffled_rounds USING (round)
    WHERE model_no = 0 GROUP BY scheme, split, y, n_test
)
SELECT 'ordered_folds', ordered_folds_message(scheme, 'their mixes of classes differ far more than by chance')
FROM observed GROUP BY scheme
HAVING beyond_chance(sum(n) * (sum(n * n / n_test / class_size) - 1), (count(DISTINCT split) - 1) * ($class_count - 1));
