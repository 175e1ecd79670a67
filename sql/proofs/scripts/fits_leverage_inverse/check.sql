-- The trace is over the numbers only.
SELECT near([alpha, y_mean, trace], [0, 8, 4 + 6]) AND near(b, [11, 0, 12, 13]) AND near(centre, [11, 0, 0.5, 20])
       AND near(per_unit, [0.5, 0, 1, 0.25])
       AND inverse = [[4, 0, 1, 2], [0, 0, 0, 0], [1, 0, 5, 3], [2, 0, 3, 6]] AS verdict
FROM whole_solutions;
