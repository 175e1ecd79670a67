CREATE TABLE examples(gaps, listed) AS VALUES
    (8, 'Gaps in x1, x2, x3, x4, x5, x6, x7, x8 take'),
    (9, 'Gaps in x1, x2, x3, x4, x5, x6, x7, x8 and 1 more take');
CREATE TABLE example AS FROM this_example();

CREATE TABLE features AS
SELECT feature, feature AS position, 'x' || feature AS name, true AS has_gaps, true AS is_number
FROM example, range(1, gaps + 1) AS each(feature)
UNION ALL
SELECT 20, 20, 'kind', false, false;
CREATE TABLE terms AS
SELECT feature AS term, feature, name, is_number, 1 AS power,
       unnest(if(is_number, [NULL], ['NO', 'no', 'A', 'a'])) AS level
FROM features;
CREATE TABLE split_terms AS SELECT term, term <> 3 AS varies FROM terms;
CREATE TABLE prepared_models AS SELECT range(21) AS positions;
SET VARIABLE labels = 'exact';
CREATE TABLE classes (label VARCHAR);
CREATE TABLE task (target VARCHAR);
