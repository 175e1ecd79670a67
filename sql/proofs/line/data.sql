-- Twelve points near the line y = 2x + 1.
SELECT x, y
FROM (VALUES
    (1, 3.1), (2, 4.8), (3, 7.3), (4, 8.9), (5, 11.2), (6, 12.8),
    (7, 15.1), (8, 17.3), (9, 18.7), (10, 21.2), (11, 22.8), (12, 25.1)
) AS points(x, y);
