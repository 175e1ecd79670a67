-- Reads report_splits, placed and split_spans. Makes report_map: the role of a few rows in each split that is drawn.
-- It narrows the rows and the splits before it joins them, since the view splits can hold n^2 rows.

-- A split that tests a row or two would look empty in a sample, so those rows are always among it.
CREATE TABLE report_left_out AS
SELECT DISTINCT scheme, split, id FROM weighted_errors
SEMI JOIN (FROM report_splits WHERE n_test <= 2) USING (scheme, split);

CREATE TABLE report_rows AS
SELECT id, row_number() OVER (ORDER BY position, id) - 1 AS place
FROM ((SELECT id FROM cases ORDER BY report_chance(id) LIMIT 100) UNION SELECT id FROM report_left_out)
JOIN query(CASE
    WHEN $time IS NOT NULL THEN 'SELECT id, time AS position FROM row_roles'
    WHEN $group IS NOT NULL THEN 'SELECT id, unit AS position FROM row_roles'
    ELSE 'SELECT id, id AS position FROM cases' END) USING (id);

CREATE TABLE report_spans AS FROM split_spans JOIN report_splits USING (split_key);

-- Leave-one-out by leverage records no spans: every other row trains.
CREATE TABLE report_map AS
SELECT scheme, split, id, place, role
FROM (SELECT block, id, place FROM placed JOIN report_rows USING (id))
JOIN report_spans ON block BETWEEN first_block AND last_block
UNION ALL
SELECT scheme, split, shown.id, place, if(shown.id = tested.id, 'test', 'train')
FROM (FROM report_left_out ANTI JOIN report_spans USING (scheme, split)) AS tested, report_rows AS shown;
