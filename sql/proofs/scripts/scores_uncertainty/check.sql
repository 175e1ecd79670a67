SELECT kind, splits, (found.cut_by, found.inflation, df) IS NOT DISTINCT FROM (example.cut_by, example.inflation, splits - 1)
                     AND contains(interval_method, method) AS verdict
FROM example, uncertainty AS found;
