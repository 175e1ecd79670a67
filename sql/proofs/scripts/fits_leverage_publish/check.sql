SELECT list((id, role, weight) ORDER BY id) = [(0, 'train', 1), (1, 'test', 1), (2, 'train', 1)] AS verdict
FROM shortcut_rows;

-- The slope is 1.5 - 1 + 0.075 + 0.075 on the scaled term. Without the row, whose x is 7, the mean is 2.
SELECT near(flatten(list([estimate, centre] ORDER BY term)), [5, 0, 0.65 / 2, 2, 0, 8]) AS verdict
FROM shortcut_coefficients;
