-- Feature f has f unseen levels, of one test row each.
CREATE TABLE examples(features, told) AS VALUES
    (0, NULL),
    (5, 's: 5 test rows had a level of x5 unseen in training (1, 2, 3 and 2 more), 4 of x4 (%2 of x2 (1, 2) and 1 more. Such');
CREATE TABLE example AS FROM this_example();

CREATE TABLE features AS SELECT feature, feature AS position, 'x' || feature AS name FROM example, range(1, features + 1) AS each(feature);
CREATE TABLE terms AS SELECT feature, unnest(range(1, feature + 1))::VARCHAR AS level, feature || level AS term FROM features;
CREATE TABLE unseen_levels AS SELECT 1 AS round, term, 1 AS n FROM terms;
CREATE TABLE rounds AS SELECT 1 AS round, 0 AS scheme_no, 's' AS scheme;
CREATE TABLE prepared_models AS SELECT 0 AS model_no, 'm' AS model, range(9) AS positions;
