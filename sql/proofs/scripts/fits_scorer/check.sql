SET VARIABLE scores_sql = (SELECT format('SELECT x, {} FROM unnest([-9, 1, 2, 3, 9]) AS each(x)',
                                         select_list('{1} AS s{0}', class, score)) FROM score_texts);
SELECT bool_and(s0 = 70 * 71 / 2) AND list(s1 - 500 ORDER BY x) = [1, 4, 20, 21, 24] AS verdict FROM query($scores_sql);
