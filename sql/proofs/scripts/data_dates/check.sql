SET VARIABLE reading = (SELECT as_number FROM columns WHERE name = 'day');
SELECT *, moment = epoch_ns(first_day::TIMESTAMP_NS) AS verdict
FROM example, query('SELECT ' || $reading || ' AS moment FROM usable WHERE id = 10');

SELECT list(kind ORDER BY position) = ['date', 'text'] AS verdict FROM columns;

-- New rows are read in the one order that these fitted.
SELECT texts[2] IS DISTINCT FROM '25/03/2024' OR ($dates_read).orders = ['dmy'] AS verdict FROM example;
