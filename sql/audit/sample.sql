-- Reads case_lists. Fills audited, where NumPy has not.

-- Unnesting a stored list is several times faster than unnesting one made of thousands of columns.
CREATE TABLE audited_rows AS FROM query('SELECT id, y, xs FROM case_lists WHERE ' || $audit_filter);
INSERT INTO audited
SELECT id, y, unnest(numbered), nullif(unnest(xs), 'NaN')
FROM audited_rows, (SELECT list(feature ORDER BY feature) AS numbered FROM features);
