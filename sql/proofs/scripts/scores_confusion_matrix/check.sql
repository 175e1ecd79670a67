SELECT list(column_name) = (SELECT known FROM example) AS verdict FROM (DESCRIBE confusion_matrix);
SELECT list(["as no", "as yes"] ORDER BY actual) = [[1, 2], [3, 4]] AS verdict FROM confusion_matrix;
