-- Reads compared_rows. Makes contents, each row's hash, and copied: the hashes that repeat more than chance explains.

CREATE TABLE contents AS SELECT id, hash(y, xs) AS content FROM compared_rows;
CREATE TABLE copied AS SELECT content, count(*) AS n FROM contents GROUP BY content HAVING count(*) > 1;

-- Place 0 is the target.
CREATE TABLE sampled_cells AS
SELECT id, unnest(range(len(xs) + 1)) AS place, unnest([y] || xs) AS value FROM compared_rows
WHERE fingerprint(id) < (SELECT least(20_000, 2e6 / (SELECT 1 + len(xs) FROM compared_rows LIMIT 1)) / n * 4294967296 FROM task)
  AND EXISTS (FROM copied);

-- Columns with few values repeat by chance. Independent ones would match in the product of their own rates.
-- The target may follow from the features, so their product counts alone too, over the rows that are no copies.
DELETE FROM copied
USING (
    WITH firsts AS (SELECT min(id) AS id FROM contents SEMI JOIN sampled_cells USING (id) GROUP BY content),
    counts AS (
        SELECT place, count(*)::DOUBLE AS n, count(firsts.id)::DOUBLE AS different
        FROM sampled_cells LEFT JOIN firsts USING (id) GROUP BY place, value
    ),
    rates AS (
        SELECT place, sum(n * (n - 1)) / sum(n) / (sum(n) - 1) AS rate,
               ratio(sum(different * (different - 1)), sum(different) * (sum(different) - 1)) AS plain_rate
        FROM counts GROUP BY place
    )
    SELECT (SELECT sum(n * (n - 1) / 2) FROM copied) AS pairs, (SELECT sum(n - 1) FROM copied) AS repeats,
           (SELECT greatest(product(rate), product(plain_rate) FILTER (place > 0)) FROM rates) * n * (n - 1) / 2
               AS by_chance, n AS all_rows
    FROM task
)
WHERE pairs <= 1.5 * by_chance + 2 * sqrt(by_chance) + (by_chance > 0.005)::INTEGER OR repeats > 0.9 * all_rows;
