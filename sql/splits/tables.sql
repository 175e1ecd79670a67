-- Reads cases and schemes.
-- Makes the tables that the schemes fill, and members: the rows that they split.
--
-- A round is one shuffle of one scheme. In a round every row lies in at most one block: a fold, the bag,
-- a stretch of time. A split is a set of blocks, so nothing here grows as rows times splits.
-- A scheme's script says which blocks train and test in spans, and places the rows: either one by one
-- in listed, or by quotas.

CREATE OR REPLACE TABLE rounds (
    round INTEGER, scheme_no INTEGER, scheme VARCHAR, kind VARCHAR, settings JSON,
    population INTEGER,  -- whose rows it splits: 0 is all of them, otherwise that split's training rows
    n BIGINT,            -- how many units (rows, or groups) that is
    repeat INTEGER, stride BIGINT, salt BIGINT
);
CREATE OR REPLACE TABLE spans (round INTEGER, split INTEGER, role VARCHAR, first_block INTEGER, last_block INTEGER);
CREATE OR REPLACE TABLE listed (round INTEGER, id BIGINT, block INTEGER, times INTEGER);

CREATE OR REPLACE TABLE round_blocks (round INTEGER, population INTEGER, first_block INTEGER);
-- purpose is 'outer' for a split that is scored, 'inner' for one that tunes, 'whole' for the fit on all rows.
CREATE OR REPLACE TABLE split_list (
    split_key INTEGER, round INTEGER, population INTEGER, scheme_no INTEGER, scheme VARCHAR, split INTEGER,
    purpose VARCHAR
);
CREATE OR REPLACE TABLE split_spans (split_key INTEGER, role VARCHAR, first_block INTEGER, last_block INTEGER);
CREATE OR REPLACE TABLE cell_blocks (round INTEGER, cell BIGINT, block INTEGER, cut BIGINT, more_cuts BIGINT[]);

-- The spans of a split that tests one block and trains on all the others.
CREATE OR REPLACE MACRO all_but(block, blocks) AS [
    {role: 'test', first_block: block, last_block: block},
    {role: 'train', first_block: 0, last_block: block - 1},
    {role: 'train', first_block: block + 1, last_block: blocks - 1}
];

-- `test` is a count, or a share that rounds up. 7% of 100 is 7, though in binary it is a hair more.
CREATE OR REPLACE MACRO test_size(test, n) AS
    if(test::DOUBLE >= 1, test::DOUBLE, greatest(1, ceil(round(test::DOUBLE * n, 6))))::BIGINT;

CREATE OR REPLACE MACRO blocks_of(span_table, wanted_role := NULL) AS TABLE
SELECT split_key, role, unnest(range(first_block, last_block + 1))::INTEGER AS block
FROM query_table(span_table) WHERE role = coalesce(wanted_role, role);

CREATE OR REPLACE VIEW outer_members AS SELECT 0 AS population, 1 AS times, * FROM case_rows;
SET VARIABLE members = 'outer_members';
SET VARIABLE member_roles_sql = 'SELECT 0 AS population, 1 AS times, * FROM row_roles';
SET VARIABLE placements = []::VARCHAR[];

SET VARIABLE unit_count = (FROM query(if($group IS NULL, 'SELECT n FROM task', 'SELECT count(*) FROM groups')));
CREATE OR REPLACE TABLE stage_schemes AS SELECT *, 0 AS population, $unit_count AS n, '0' AS origin FROM schemes;
SET VARIABLE kinds = (SELECT list(kind) FROM schemes);
SET VARIABLE max_splits = 100_000;
