-- Reads the members (or with groups, units) and new_rounds.
-- Makes cells and strata, for the schemes that place rows by quota.
--
-- Those schemes order a stratum's rows by a key, random or the row's position, and cut the order at given
-- ranks. Sorting every row would cost more than the fit, so the keys are counted in up to 1,024 cells, and only
-- the cells that hold a cut are sorted.

CREATE OR REPLACE TABLE quota_rounds AS
SELECT round, population, stride, salt, settings.shuffle::BOOLEAN::BIGINT AS shuffled,
       if(settings.shuffle::BOOLEAN, 0, (SELECT 4294967296 // input_rows FROM task)) AS spacing
FROM rounds WHERE kind = 'holdout' OR kind = 'kfold' AND $group IS NULL;

SET VARIABLE stratum_limit =
    greatest(if(getvariable('binned'), 10, getvariable('stratum_count')) + 1, (SELECT count(*) FROM classes));

SET VARIABLE cell_count = (SELECT 1 << least(10, floor(log2(1 + n // 50)))::INTEGER FROM task);

-- Each stratum of each round has its own run of cells. This is text, not a table macro, because the members of an
-- inner round come from an outer one, and a macro cannot be used inside itself.
-- Every outer round has all the members, and crossing the two is twice as fast as joining them.
SET VARIABLE keyed_sql = format(
    'SELECT *, (round::BIGINT * {} + stratum) * {} + (key >> {}) AS cell
     FROM (SELECT member.*, round, shuffled * random_key(id, stride, salt) + spacing * id AS key
           FROM {} AS member {})',
    $stratum_limit, $cell_count, 32 - log2($cell_count)::INTEGER, if($group IS NULL, $members, 'units'),
    if($members = 'outer_members', 'CROSS JOIN (FROM quota_rounds WHERE population = 0)',
       'JOIN quota_rounds USING (population)'));

CREATE OR REPLACE TABLE cell_counts AS
SELECT cell, count(*) AS size, min(id) AS first_id FROM query($keyed_sql) GROUP BY cell;

CREATE OR REPLACE TABLE cells AS
SELECT *, cell // $cell_count // $stratum_limit AS round, cell // $cell_count % $stratum_limit AS stratum,
       sum(size) OVER (PARTITION BY cell // $cell_count ORDER BY cell)::BIGINT - size AS before
FROM cell_counts;

-- Strata are laid end to end in order of first appearance; start is where each begins.
CREATE OR REPLACE TABLE strata AS
SELECT round, stratum, sum(size)::BIGINT AS size,
       (sum(sum(size)) OVER (PARTITION BY round ORDER BY min(first_id)) - sum(size))::BIGINT AS start
FROM cells GROUP BY round, stratum;

-- In order of their keys, a stratum's rows fill the blocks in turn; a block starts at first_rank.
CREATE OR REPLACE TABLE quotas (round INTEGER, stratum INTEGER, block INTEGER, first_rank BIGINT);
