-- Reads $column_specs, which describes source (id, v1, v2, ...: the input's columns by position).
-- Makes declared: each column's type, and what the user asked of it.

CREATE TABLE declared AS
SELECT *,
       CASE WHEN regexp_full_match(type, 'U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(.*\)')
                THEN 'number'
            WHEN regexp_full_match(type, 'VARCHAR|UUID|ENUM\(.*\)|"NULL"') THEN 'text'
            WHEN type = 'BOOLEAN' THEN 'boolean'
            WHEN regexp_full_match(type, 'DATE|INTERVAL|TIME[A-Z_ ]*') THEN 'date'
            ELSE 'other'
       END AS kind,
       regexp_full_match(name, '(?i)|unnamed: \d+|__index_level_\d+__|\.\.\.1') AS is_unnamed,
       regexp_full_match(name, '(?i)index|idx|row|rowid|row.?names?|no\.|#|key|'
                               '(row|record|case|obs|serial).?(no|nr|num|number)\.?') AS named_like_index,
       NULL::INTEGER AS slot
FROM (
    SELECT unnest(from_json($column_specs, '[{"position": "INTEGER", "name": "VARCHAR", "type": "VARCHAR",
        "roles": ["VARCHAR"], "offered": "BOOLEAN", "listed": "BOOLEAN", "categorical": "BOOLEAN",
        "stratifies": "BOOLEAN", "named_like_id": "BOOLEAN", "names_people": "BOOLEAN", "may_group": "BOOLEAN"}]'),
        max_depth := 2)
);

SELECT refuse(format('the target ''{}'' holds values of type {}. Choose numbers, text or booleans.', name, type))
FROM declared WHERE 'target' IN roles AND kind IN ('date', 'other');
