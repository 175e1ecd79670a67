-- Reads basis and features. Sets the queries that give the products of levels.
-- A level's indicator is never built: its products are sums grouped by level, and counts of pairs of levels.

SET VARIABLE level_sums_sql = (
    SELECT format(
        'SELECT block, term, any_value(trains) AS trains, count(*) AS n, sum(w) AS weight, [{}] AS totals
         FROM (SELECT *, unnest([{}]) AS term FROM centred) GROUP BY block, term',
        (SELECT select_list('sum(' || $times_w || 'z{0})', place) FROM basis), select_list('c{0}', feature))
    FROM features WHERE NOT is_number
);

SET VARIABLE level_pairs_sql = (
    SELECT format(
        'SELECT block, a, b, sum(w) AS total
         FROM (SELECT block, w, unnest([{}]::INTEGER[]) AS a, unnest([{}]::INTEGER[]) AS b
               FROM centred WHERE trains)
         GROUP BY block, a, b',
        select_list('c{0}', later.feature, earlier.feature), select_list('c{1}', later.feature, earlier.feature))
    FROM features AS later JOIN features AS earlier ON later.feature > earlier.feature
    WHERE NOT earlier.is_number
);
