SELECT [low, high] = ends AND (example.headline = 'mae') = EXISTS (FROM (DESCRIBE result) WHERE column_name LIKE 'previous%')
           AS verdict
FROM result, example;
