-- Makes the macros that turn the positive class's probability into a class, and price the mistakes.

CREATE MACRO decision(is_positive) AS if(is_positive, getvariable('positive_class'), 1 - getvariable('positive_class'));
CREATE MACRO chance_of_positive(p) AS p[getvariable('positive_class') + 1];
CREATE MACRO cost_of(y, prediction) AS CASE
    WHEN y = prediction THEN 0 WHEN y = getvariable('positive_class') THEN (getvariable('costs')::DOUBLE[])[2]
    ELSE (getvariable('costs')::DOUBLE[])[1] END;

-- Thresholds in ten-thousandths: steps of 0.01, and finer ones towards both ends for rare classes and steep costs.
CREATE MACRO on_grid(tick) AS tick - tick % CASE
    WHEN tick < 10 OR tick >= 9990 THEN 1 WHEN tick < 100 OR tick >= 9900 THEN 10 ELSE 100 END;

-- Tallies at each of some ticks, from one count of the rows (scope, w, y, p). The nearest tick is corrected by the very
-- comparison that a threshold makes.
CREATE MACRO tallies_at(rows, ticks) AS TABLE
WITH counts AS (
    SELECT scope, y, on_grid(nearest - (chance < nearest / 1e4)::INTEGER) AS reached, sum(w) AS weight
    FROM (SELECT *, chance_of_positive(p) AS chance, (chance * 1e4)::INTEGER AS nearest FROM query_table(rows))
    WHERE chance IS NOT NULL GROUP BY ALL
)
SELECT scope, tick, y, decision(reached >= tick) AS prediction, sum(weight) AS weight
FROM counts, unnest(ticks) AS each(tick) GROUP BY ALL;
