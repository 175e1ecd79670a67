-- modulo. Reads the members and new_rounds; adds listed. Row i is tested in split i mod k.

INSERT INTO listed
SELECT round, id, (row_number() OVER (PARTITION BY round ORDER BY id) - 1) % k, times
FROM query_table($members)
JOIN (SELECT round, population, settings.k::INTEGER AS k FROM new_rounds WHERE kind = 'modulo') USING (population);
