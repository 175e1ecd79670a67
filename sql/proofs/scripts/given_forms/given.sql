CREATE TABLE examples(labels, said, threshold, form, due) AS VALUES
    (NULL, ['1.5', '7'], NULL, 'amounts', []),
    (NULL, ['low', 'high'], NULL, 'amounts', ['a regression needs numbers']),
    (['no', 'yes'], ['0', '0.5', '1'], 0.3, 'probabilities', []),
    (['no', 'yes'], ['0.2', '1.5'], NULL, 'probabilities', ['runs from 0.2 to 1.5']),
    (['no', 'yes'], ['-0.5', '0.2'], NULL, 'probabilities', ['runs from -0.5 to 0.2']),
    (['no', 'yes'], ['0', '1'], NULL, 'flags', []),
    (['no', 'yes'], ['0', '1'], 0.3, 'flags', ['--threshold has no effect']),
    (['no', 'yes'], ['no', NULL, NULL], NULL, 'labels', ['has no prediction in row 2']),
    (['no', 'yes'], ['0.5', NULL], NULL, 'probabilities', ['has no prediction in row 2']),
    (['false', 'true'], ['0', '1'], NULL, 'class numbers', []),
    (['3', '7'], ['7', '3'], NULL, 'class numbers', []),
    (['3', '5', '7'], ['7', '9'], NULL, 'labels', []);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE threshold = (SELECT threshold FROM example);
SET VARIABLE classifying = (SELECT labels IS NOT NULL FROM example);
SET VARIABLE class_labels = (SELECT labels FROM example);
CREATE TABLE classes AS SELECT generate_subscripts(labels, 1) AS class, unnest(labels) AS label FROM example;
CREATE TABLE usable AS SELECT generate_subscripts(said, 1) AS id, unnest(said) AS v1 FROM example;
CREATE TABLE models AS SELECT 0 AS model_no, [1] AS positions, '{}'::JSON AS settings;
CREATE TABLE columns AS
SELECT 1 AS position, 'said' AS name, 'VARCHAR' AS type, if(try_cast(said[1] AS DOUBLE) IS NULL, 'text', 'number') AS kind,
       list_count(said) < len(said) AS has_gaps, 'v1' AS as_label, 'v1::DOUBLE' AS as_number
FROM example;
