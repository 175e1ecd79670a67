SELECT round, sum(copies) = 3 AND max(slot) < any_value(n) AND round IN (1, 2) AS verdict FROM drawn, example GROUP BY round;
