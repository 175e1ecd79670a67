SELECT $due <> [] OR (SELECT list(column_name) FROM (DESCRIBE data)) = ['id', 'a', 'column2', 'column3'] AS verdict;
