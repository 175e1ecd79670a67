-- Reads block_levels and split_terms. Adds unseen_levels: test rows with a level that their split never trained on.

INSERT INTO unseen_levels
SELECT round, term, n
FROM blocks_of('design_spans', 'test') JOIN block_levels USING (block) JOIN split_list USING (split_key)
ANTI JOIN (FROM split_terms WHERE mean > 0) USING (split_key, term)
WHERE purpose = 'outer' AND NOT ($by_leverage AND round IN (SELECT round FROM rounds WHERE kind = 'loo'))
UNION ALL
-- Leave-one-out by leverage has no blocks, and misses just the levels that occur once.
SELECT rounds.round, term, 1
FROM blocks_of('design_spans', 'test') JOIN block_levels USING (block) JOIN split_list USING (split_key), rounds
WHERE $by_leverage AND purpose = 'whole' AND block_levels.n = 1 AND kind = 'loo';
