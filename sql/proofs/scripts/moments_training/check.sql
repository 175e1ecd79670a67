SELECT near(flatten(list([centre, mean, train_weight, variance] ORDER BY term))[:8], [2, 0, 4, 18 / 4, 4, 0, 4, 26 / 4])
       AND list(varies ORDER BY term) = [true, true, false, true] AS verdict
FROM split_terms;

-- About 0, the sums of x * y, of x, and of y where x is present.
CREATE TABLE no_centres (whole INTEGER, term INTEGER, centre DOUBLE);
SELECT near([zz, zo, oz, oo], [49, 12, 8, 3]) AS verdict
FROM merged_products('training_parts', 'no_centres') WHERE (a, b) = (1, 0);
