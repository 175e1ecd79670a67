-- Reads the fits on all rows. Makes whole_curves and whole_products, in the form that a saved model has them.

CREATE TABLE whole_curves AS
SELECT fit, name, list({start: start, width: pieces.width, cubics: cubics} ORDER BY piece) AS curve
FROM (
    SELECT fit, feature, piece, start, width,
           list([coalesce(c, 0) FOR c IN [c0, c1, c2, c3]] ORDER BY class) AS cubics
    FROM (SELECT DISTINCT fit, feature, piece, start, width FROM curve_pieces SEMI JOIN whole_terms USING (fit))
    CROSS JOIN classes LEFT JOIN curve_pieces USING (fit, class, feature, piece, start, width) GROUP BY ALL
) AS pieces
JOIN features USING (feature) GROUP BY fit, name;

CREATE TABLE whole_products AS
SELECT fit, feature, partner, {features: any_value(names), estimates: list(estimates ORDER BY term)} AS product
FROM (
    SELECT a.fit, own.feature, partner, own.term, [a.name, b.name] AS names, count(estimate) AS fitted,
           list(coalesce(estimate, 0) ORDER BY classes.class) AS estimates
    FROM curve_terms AS own JOIN whole_terms AS a ON a.term = left_term AND a.seen
    JOIN whole_terms AS b ON b.term = right_term AND b.seen AND b.fit = a.fit CROSS JOIN classes
    LEFT JOIN coefficients AS found ON (found.fit, found.class, found.term) = (a.fit, classes.class, own.term)
    GROUP BY ALL
)
GROUP BY fit, feature, partner HAVING sum(fitted) > 0;
