-- kfold. Reads folds and strata; adds quotas.
--
-- With the strata laid end to end, a fold's quota of a stratum is the number of its positions p with
-- p mod k = fold. With one stratum, that makes the first n mod k folds one row longer.

CREATE OR REPLACE MACRO positions_below(bound, fold, k) AS (bound - fold + k - 1) // k;

INSERT INTO quotas
SELECT round, stratum, fold + 1,
       sum(positions_below(start + size, fold, k) - positions_below(start, fold, k))
           OVER (PARTITION BY round, stratum ORDER BY fold)
FROM folds JOIN strata USING (round)
WHERE fold < k - 1;
