-- Reads listed, row_roles and split_spans. No group has rows on both sides of a split.

WITH divided AS MATERIALIZED (
    SELECT round, unit, first_block + unnest(list(block)) AS block
    FROM (SELECT DISTINCT round, unit, block FROM listed JOIN row_roles USING (id)) JOIN round_blocks USING (round)
    GROUP BY round, unit, first_block HAVING count(*) > 1
),
on_both_sides AS (
    SELECT split_key, unit FROM divided JOIN split_spans ON block BETWEEN first_block AND last_block
    GROUP BY split_key, unit HAVING count(DISTINCT role) = 2
)
SELECT scheme, split,
       coalesce('group ' || min(label(value)) || ' both trains and tests this split, which ignores --group',
                'as expected') AS verdict
FROM split_list LEFT JOIN on_both_sides USING (split_key) LEFT JOIN groups USING (unit)
GROUP BY split_key, scheme, split ORDER BY split_key;
