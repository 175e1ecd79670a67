SELECT *, are_copies = EXISTS (FROM copied) AS verdict FROM example;

-- The rates come from every cell of up to about 20,000 rows.
SELECT count(value) = count(*) AND abs(count(*) / (1 + (SELECT count(*) FROM features)) / least(max(n), 20_000) - 1) < 0.02
           AS verdict
FROM sampled_cells, example;
