CREATE TABLE examples(results, known) AS VALUES
    (1, ['actual', 'as no', 'as yes']), (2, ['scheme', 'model', 'actual', 'as no', 'as yes']);
CREATE TABLE example AS FROM this_example();

CREATE TABLE result AS FROM example, range(results);
CREATE TABLE classes(class, label) AS VALUES (0, 'no'), (1, 'yes');
CREATE TABLE headlines AS SELECT 0 AS scheme_no, 'folds' AS scheme, 0 AS model_no, 'logistic' AS model;
CREATE TABLE confusion AS
SELECT scheme, model, counts.*
FROM headlines, (VALUES ('no', 'no', 1), ('no', 'yes', 2), ('yes', 'no', 3), ('yes', 'yes', 4))
    AS counts(actual, predicted, n);
