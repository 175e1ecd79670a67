-- Adds a round whose one split trains and tests on every row. It is never scored as held out: it gives the
-- saved model, the leverages of leave-one-out, and the apparent error of the .632 estimates.

INSERT INTO rounds BY NAME
SELECT count(*) + 1 AS round, -1 AS scheme_no, '(all rows)' AS scheme, 'whole' AS kind, '{}' AS settings,
       0 AS population, $unit_count AS n, 0 AS repeat
FROM rounds;

INSERT INTO spans SELECT round, 0, unnest(['train', 'test']), 0, 0 FROM rounds WHERE kind = 'whole';

SET VARIABLE placements = $placements || [
    'SELECT first_block AS block, 1 AS times, case_rows.*
     FROM case_rows, (FROM round_blocks SEMI JOIN (FROM rounds WHERE kind = ''whole'') USING (round))'];
