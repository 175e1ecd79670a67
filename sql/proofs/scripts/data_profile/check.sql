WITH expected(position, known) AS (VALUES
    (2, (7, NULL, false, false)), (3, (10, 1, false, false)), (4, (0, 2, true, false)), (5, (0, 2, false, false)),
    (6, (0, 2, false, false)), (7, (0, NULL, false, true)))
SELECT position, (size, different, is_dated, has_gaps) IS NOT DISTINCT FROM known AS verdict
FROM expected LEFT JOIN columns USING (position);
