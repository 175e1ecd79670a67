-- sql. Reads given_splits (scheme_no, scheme, split, id, role), which the user's scripts selected.
-- Adds rounds, listed and spans: each split is a round whose block 0 trains and block 1 tests.

SELECT refuse(format('{}: {}', scheme, CASE
    WHEN split IS NULL THEN 'a row has no split.'
    WHEN role IS NULL OR role NOT IN ('train', 'test')
        THEN format('the role {} is neither ''train'' nor ''test''.', coalesce(role, 'NULL'))
    ELSE format('{} is not the id of a row. Ids count from 0 to {}.', coalesce(label(id), 'NULL'), input_rows - 1)
END))
FROM given_splits, task
WHERE (split IS NOT NULL AND role IN ('train', 'test') AND id = floor(id) AND id BETWEEN 0 AND input_rows - 1)
      IS NOT true;

SELECT refuse(format('{}: the script selected no rows.', scheme))
FROM schemes ANTI JOIN given_splits USING (scheme_no) WHERE kind = 'sql';

SELECT refuse(format('two schemes are both named ''{}''. Give one another label.', scheme))
FROM (SELECT scheme_no, scheme FROM given_splits UNION SELECT scheme_no, scheme FROM rounds)
GROUP BY scheme HAVING count(*) > 1;

CREATE OR REPLACE TABLE given_rounds AS
SELECT scheme_no, scheme, split,
       row_number() OVER (PARTITION BY scheme ORDER BY try_cast(split AS DOUBLE), split) - 1 AS repeat,
       (SELECT count(*) FROM rounds) + row_number() OVER (ORDER BY scheme_no, scheme, split) AS round
FROM (SELECT DISTINCT scheme_no, scheme, split FROM given_splits);

INSERT INTO rounds BY NAME
SELECT round, scheme_no, scheme, 'sql' AS kind, '{}' AS settings, 0 AS population, $unit_count AS n, repeat
FROM given_rounds;

-- Rows without a target were dropped before splitting, so their ids fall away here.
INSERT INTO listed
SELECT round, id, (role = 'test')::INTEGER, count(*)
FROM given_splits JOIN given_rounds USING (scheme, split) SEMI JOIN case_rows USING (id)
GROUP BY round, id, role;

SELECT refuse(format('{}: split {} tests row {} {} times. Only a training row may repeat.', scheme, split, id, times))
FROM listed JOIN given_rounds USING (round) WHERE block = 1 AND times > 1;

INSERT INTO spans
SELECT round, repeat, unnest(all_but(1, 2), max_depth := 2) FROM given_rounds;
