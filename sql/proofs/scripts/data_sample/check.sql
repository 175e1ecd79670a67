SELECT count(*) AS picked, abs(picked / ($size).wanted - 1) < 0.1 AND sum(y) = ($size).rare
           AND count(DISTINCT 8 * id // ($size).input_rows) = 8
           AND abs(avg(id / ($size).input_rows) - 0.47) < 0.06 AS verdict
FROM query('FROM case_rows WHERE ' || $audit_filter);
