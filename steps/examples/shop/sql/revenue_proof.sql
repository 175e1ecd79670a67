-- The fixtures' revenue, worked out on paper. A refund counts for nothing.
SELECT *, revenue = expected AS verdict
FROM revenue FULL JOIN (
    VALUES (DATE '2026-01-01', 'north', 30), ('2026-01-01', 'west', 5), ('2026-02-01', 'north', 7)
) AS known(month, region, expected) USING (month, region);
