-- Each class against the rest.
WITH actual AS (
    SELECT scheme, model, class, [support, precision, recall, f1, auc, average_precision] AS found
    FROM per_class
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_per_class USING (scheme, model, class);
