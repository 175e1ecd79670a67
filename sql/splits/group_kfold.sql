-- kfold with groups. Reads units and folds; adds listed.
--
-- Within a stratum, groups go largest first into the lightest bin, the first on a tie. A run of groups of one
-- size takes the lowest of the loads load, load + size, load + 2 size... of all the bins, so it is dealt
-- in one step. Then each further stratum's heaviest bin joins the lightest fold, and so on.

CREATE OR REPLACE TABLE queue AS
SELECT round, unit, stratum, size, dense_rank() OVER (PARTITION BY round, stratum ORDER BY size DESC) AS run,
       row_number() OVER (PARTITION BY round, stratum, size
                          ORDER BY if(settings.shuffle::BOOLEAN, random_key(unit, stride, salt), -unit)) AS turn
FROM units JOIN new_rounds USING (population) WHERE kind = 'kfold';

CREATE OR REPLACE TABLE group_bins AS
WITH RECURSIVE
runs AS MATERIALIZED (SELECT round, stratum, run, size, count(*) AS waiting FROM queue GROUP BY ALL),
dealt(round, stratum, run, bin, size, taken, load) AS (
    SELECT round, stratum, 0::BIGINT, fold, 0::BIGINT, 0::BIGINT, 0::BIGINT FROM folds JOIN runs USING (round)
    WHERE run = 1
    UNION ALL
    SELECT round, stratum, run, bin, size, taken, load + taken * size
    FROM (
        -- Every bin is filled up to the water level, and the groups left over go to the lowest of them.
        SELECT *, (filled + (row_number() OVER (PARTITION BY round, stratum ORDER BY load + filled * size, bin)
                             <= waiting - sum(filled) OVER (PARTITION BY round, stratum))::INTEGER)::BIGINT AS taken
        FROM (
            SELECT *, greatest(min(water_level) OVER (PARTITION BY round, stratum) - load // size, 0) AS filled
            FROM (
                SELECT runs.*, bin, load,
                       (waiting + sum(load // runs.size) OVER lowest) // count(*) OVER lowest AS water_level
                FROM dealt JOIN runs
                    ON (runs.round, runs.stratum, runs.run) = (dealt.round, dealt.stratum, dealt.run + 1)
                WINDOW lowest AS (PARTITION BY runs.round, runs.stratum ORDER BY load, bin)
            )
        )
    )
),
places AS (
    SELECT round, stratum, run, bin,
           row_number() OVER (PARTITION BY round, stratum, run ORDER BY load_before, bin) AS turn
    FROM (SELECT *, load - size * unnest(range(1, taken + 1)) AS load_before FROM dealt)
)
SELECT round, unit, stratum, size, bin FROM queue JOIN places USING (round, stratum, run, turn);

CREATE OR REPLACE TABLE group_folds AS
WITH RECURSIVE
bins AS MATERIALIZED (
    SELECT round, stratum, bin, sum(size)::BIGINT AS size,
           dense_rank() OVER (PARTITION BY round ORDER BY stratum) AS step,
           row_number() OVER (PARTITION BY round, stratum ORDER BY sum(size) DESC, bin) AS heaviness
    FROM group_bins GROUP BY round, stratum, bin
),
joined(round, step, fold, stratum, bin, load) AS (
    SELECT folds.round, 1, fold, stratum, bin, coalesce(size, 0)
    FROM folds LEFT JOIN bins ON (bins.round, step, bin) = (folds.round, 1, fold)
    UNION ALL
    SELECT so_far.round, so_far.step + 1, fold, bins.stratum, bins.bin, load + coalesce(size, 0)
    FROM (SELECT *, row_number() OVER (PARTITION BY round ORDER BY load, fold) AS lightness FROM joined) AS so_far
    LEFT JOIN bins ON (bins.round, bins.step, heaviness) = (so_far.round, so_far.step + 1, lightness)
    WHERE so_far.step < (SELECT max(step) FROM bins)
)
SELECT round, unit, fold FROM group_bins JOIN joined USING (round, stratum, bin);

SELECT refuse(format('{}: some repeats would have the same folds, since only groups of equal size can change places. '
                     'Lower repeats, or use holdout.', scheme))
FROM (
    SELECT round, sum(fingerprint(groups_in_fold % 4294967296)) AS folds_in_round
    FROM (SELECT round, sum(fingerprint(unit + 1))::BIGINT AS groups_in_fold FROM group_folds GROUP BY round, fold)
    GROUP BY round
)
JOIN new_rounds USING (round)
GROUP BY scheme, population, folds_in_round HAVING count(*) > 1;

INSERT INTO listed
SELECT round, id, fold, times FROM group_folds JOIN new_rounds USING (round) JOIN unit_rows USING (population, unit);
