-- --test. Reads data_hashes and test_hashes. Notes test rows that have an exact copy in the data.
-- Rows repeat by chance too, but then they do so within the data.

INSERT INTO notes
WITH counts AS MATERIALIZED (SELECT content, count(*) AS n FROM data_hashes GROUP BY content)
SELECT 'duplicate_rows', format('test: {:,} of {} had an exact copy in training, which flatters the score.',
                                count(n), counted(count(*), 'test row'))
FROM test_hashes LEFT JOIN counts USING (content)
HAVING count(n) > 2 + count(*) * (
    SELECT least(1.5 * share, (1 + share) / 2) FROM (SELECT sum(n * (n > 1)::INTEGER) / sum(n) AS share FROM counts)
);
