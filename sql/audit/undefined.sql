-- Reads over_splits and headlines. Notes a shown score that is undefined.

INSERT INTO notes
SELECT 'undefined_score', format('{}: {} is defined in {:,} of {} for {}, because {}.', scheme, title, defined,
                                 counted(splits, 'split'), some_of(list(model ORDER BY model_no)), reason)
FROM over_splits UNPIVOT (defined FOR name IN (COLUMNS('^defined_')))
JOIN reasons_undefined ON name = 'defined_' || metric JOIN headlines USING (scheme, model)
WHERE defined < splits
GROUP BY scheme_no, scheme, title, defined, splits, reason ORDER BY scheme_no, scheme, title, defined;
