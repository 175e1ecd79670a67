-- Reads copied, placed and split_spans. Notes test rows that have an exact copy among their split's training rows.

INSERT INTO notes
WITH copies AS MATERIALIZED (
    SELECT content, block, count(*) AS n
    FROM placed JOIN contents USING (id) SEMI JOIN copied USING (content) GROUP BY content, block
),
block_rounds AS (
    SELECT round, unnest(range(min(first_block), max(last_block) + 1)) AS block
    FROM split_spans JOIN split_list USING (split_key) GROUP BY round
),
leaked AS (
    SELECT scheme, any_value(tested.n) AS n
    FROM copies AS tested JOIN blocks_of('split_spans', 'test') USING (block) JOIN split_list USING (split_key)
    JOIN rounds USING (round, scheme)
    JOIN (FROM copies JOIN block_rounds USING (block)) AS trained USING (content, round)
    JOIN split_spans AS span USING (split_key)
    WHERE span.role = 'train' AND trained.block BETWEEN span.first_block AND span.last_block
      AND purpose = 'outer' AND NOT ($by_leverage AND kind = 'loo')
    GROUP BY scheme, split_key, content, tested.block
    UNION ALL
    SELECT scheme, copied.n FROM copied, schemes WHERE $by_leverage AND kind = 'loo'
)
SELECT 'duplicate_rows', format(
    '{}, which flatters the score. In all, {:,} rows have a copy. Remove the copies, or keep them together with --group.',
    string_agg(format('{}: {:,} of {} had an exact copy in training', scheme, n, counted(n_test, 'test row')), '; '
               ORDER BY scheme_no, scheme), (SELECT sum(n)::BIGINT FROM copied))
FROM (SELECT scheme, sum(n)::BIGINT AS n FROM leaked GROUP BY scheme) JOIN headlines USING (scheme)
WHERE model_no = 0 HAVING count(*) > 0;
