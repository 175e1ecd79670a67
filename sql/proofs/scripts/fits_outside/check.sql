SELECT count_if(sampled) BETWEEN 1900 AND 2100 AS verdict FROM rows_of_split(1);
SELECT list(name ORDER BY fit, position) = ['kept', 'raw', 'day', 'kept', 'raw'] AS verdict FROM raw_columns;
