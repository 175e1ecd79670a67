-- Reads the fits on all rows. Makes whole_terms: all that is needed to apply them to new rows.

CREATE TABLE whole_terms AS
SELECT fit, term, feature, features.name, columns.kind, terms.is_number, level, power, coalesce(centre, 0) AS centre,
       coalesce(scale, 1) AS scale, coalesce(mean, 0) > 0 OR terms.is_number AS seen,
       list(coalesce(estimate, if(term = 0, -1e300, 0)) ORDER BY classes.class) AS estimates
FROM (FROM fit_list WHERE purpose = 'whole') AS whole CROSS JOIN terms CROSS JOIN classes
LEFT JOIN features USING (feature) LEFT JOIN columns USING (position) LEFT JOIN split_terms USING (split_key, term)
LEFT JOIN coefficients USING (fit, class, term)
WHERE term = 0 OR feature IN whole.features AND power <= coalesce(settings.degree::INTEGER, 1)
GROUP BY ALL;

-- What predict needs to know of the columns that models were offered: which held nothing, and their labels.
CREATE VIEW offered_facts AS
SELECT if(name = '', 'column' || position, name) AS name,
       present = 0 OR isnan(size) AND feature IN (SELECT term FROM whole_terms WHERE centre = 0 AND scale = 0)
           AS empty,
       (SELECT list(level ORDER BY term) FROM terms WHERE terms.feature = own.feature AND level IS NOT NULL) AS labels
FROM offered_columns LEFT JOIN (SELECT position, feature FROM features) AS own USING (position);
