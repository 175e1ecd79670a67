-- Reads the outer splits. Points the schemes' scripts at each split's training rows, with the --inner scheme.
-- Those rows keep their strata, groups and times, and a bootstrap's copies of a row stay one row.

SET VARIABLE outer_placed_sql = $placed_sql;
CREATE OR REPLACE TABLE outer_training AS SELECT split_key AS population, block FROM blocks_of('split_spans', 'train');

-- listed will go on to hold the inner rounds, whose blocks are not in outer_training.
CREATE OR REPLACE VIEW inner_members AS
SELECT population, placed.* EXCLUDE (block)
FROM query($outer_placed_sql) AS placed JOIN outer_training USING (block);
SET VARIABLE members = 'inner_members';
SET VARIABLE member_roles_sql = 'SELECT population, times, row_roles.* FROM inner_members JOIN row_roles USING (id)';

CREATE OR REPLACE TABLE stage_schemes AS
SELECT -2 AS scheme_no, $inner_spec ->> 'label' AS scheme, $inner_spec ->> 'kind' AS kind,
       ($inner_spec -> 'settings')::JSON AS settings, population, sizes.n, concat_ws('/', rounds.kind, split) AS origin
FROM query(if($group IS NULL, 'SELECT population, count(*) AS n FROM inner_members GROUP BY ALL',
              format('SELECT population, count(DISTINCT unit) AS n FROM ({}) GROUP BY ALL', $member_roles_sql)))
    AS sizes
JOIN (SELECT split_key, round, split FROM split_list) ON split_key = population
JOIN (SELECT round, kind FROM rounds) AS rounds USING (round);

SET VARIABLE kinds = [$inner_spec ->> 'kind'];
