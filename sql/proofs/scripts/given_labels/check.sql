SELECT $class_labels = labels || added AND (SELECT list(class ORDER BY class) FROM classes) = range(len($class_labels))
           AND (SELECT sum(n) FROM classes) = 5 * len(labels) AS verdict
FROM example;

SELECT [class_of('a'), class_of('B')] = [0, 1] AS verdict;
