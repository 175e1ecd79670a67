CREATE TABLE examples(classifying, stratum_sql, stratify_position, key, strata) AS VALUES
    (true, 'target', NULL, NULL, 'class'), (true, 'target', 1, NULL, 'class'), (true, 'v2', 2, NULL, 'column'),
    (false, 'target', 1, NULL, 'column'), (false, '0', NULL, NULL, NULL), (true, 'target', NULL, 'code', NULL);
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = (SELECT classifying FROM example);
SET VARIABLE stratum_sql = (SELECT stratum_sql FROM example);
SET VARIABLE stratify_position = (SELECT stratify_position FROM example);
SET VARIABLE key = (SELECT key FROM example);
SET VARIABLE y_sql = 'target';
SET VARIABLE exposure = NULL;
SET VARIABLE cluster = NULL;
SET VARIABLE is_wide = true;
SET VARIABLE scores_in_sql = false;
SET VARIABLE has_levels = false;
CREATE TABLE columns AS SELECT 1 AS position, ['target'] AS roles;
CREATE TABLE usable AS SELECT 0 AS id, 1 AS target, 5 AS v2, [6, 7]::DOUBLE[] AS numbers;
CREATE TABLE features(feature, slot, is_number, as_number, as_label) AS VALUES
    (1, NULL, true, 'v2', ''), (2, 2, true, 'numbers[2]', '');
CREATE TABLE terms AS SELECT feature AS term, feature, is_number, '' AS level FROM features;
