SELECT array_to_string(names[5:], ' ') AS found, found = shown AS verdict
FROM example, (SELECT list(column_name) AS names FROM (DESCRIBE scores));
