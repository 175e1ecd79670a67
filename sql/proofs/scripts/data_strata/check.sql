SELECT list(size ORDER BY stratum) = (SELECT stratum_sizes FROM example) AS verdict
FROM query('SELECT ' || $stratum_sql || ' AS stratum, count(*) AS size FROM usable GROUP BY stratum');
