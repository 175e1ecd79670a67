SELECT *, route = CASE WHEN $by_leverage THEN 'leverage' WHEN $in_sql THEN 'sql' WHEN NOT $holds_rows THEN 'streamed'
                       WHEN $scores_in_sql THEN 'held, and scored in SQL' ELSE 'held' END
          AND $least_squares = (kind NOT IN ('sql', 'poisson')) AS verdict
FROM example;
