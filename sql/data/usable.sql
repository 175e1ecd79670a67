-- Reads source and declared. Makes usable: the rows with a target.

-- As classes, long whole numbers keep every digit.
SET VARIABLE usable_sql = (
    SELECT format(CASE
        WHEN kind <> 'number' THEN 'SELECT *, label(v{0}) AS target FROM source WHERE target IS NOT NULL'
        WHEN $task = 'classification' AND regexp_matches(type, 'BIGINT|HUGEINT')
            THEN 'SELECT *, v{0} AS target FROM source WHERE target IS NOT NULL'
        ELSE 'SELECT *, v{0}::DOUBLE AS target FROM source WHERE NOT isnan(target)' END, position)
    FROM declared WHERE 'target' IN roles
);
CREATE VIEW usable AS FROM query($usable_sql);
