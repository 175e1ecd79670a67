-- Reads the fit numbered $fit. Makes fit_rows, and the tables that a user's model gets as train and test.
-- They have id and the user's own column names. If one of those is id, the row's number is row_id instead.

SET VARIABLE fit_split = (SELECT split_key FROM new_fits WHERE fit = $fit);
CREATE OR REPLACE TABLE fit_rows AS FROM rows_of_split($fit_split);

CREATE OR REPLACE TABLE shown_columns AS
SELECT position, name, kind, list_has_any(roles, ['target', 'label-end']) AS is_outcome,
       CASE WHEN $fits_logs AND 'target' IN roles THEN 'ln(target)' WHEN isnan(size) THEN as_number
            ELSE 'v' || position END AS value,
       quoted(if(name = '', 'column' || position, name)) AS shown_as
FROM columns WHERE roles <> [] OR position IN (SELECT position FROM raw_columns WHERE fit = $fit);

SELECT refuse(format('SQL cannot tell the columns {} apart, so a model in SQL cannot have both. Rename one.',
                     string_agg(shown_as, ' and ' ORDER BY position)))
FROM shown_columns GROUP BY lower(shown_as) HAVING count(*) > 1;

SET VARIABLE row_id = if(EXISTS (FROM shown_columns WHERE lower(name) = 'id'), 'row_id', 'id');
SET VARIABLE target_name = (SELECT target FROM task);
SET VARIABLE feature_names = (
    SELECT coalesce(list(name ORDER BY position), []) FROM raw_columns WHERE fit = $fit AND left_out IS NULL
);

CREATE OR REPLACE MACRO rows_text(wanted, with_outcome, copies) AS (
    SELECT format('SELECT id AS {}, {} FROM (SELECT *, unnest(range({})) FROM usable JOIN fit_rows USING (id) WHERE {})
                   ORDER BY 1',
                  getvariable('row_id'),
                  select_list('{1}', position, value || ' AS ' || shown_as),
                  copies, wanted)
    FROM shown_columns WHERE with_outcome OR NOT is_outcome
);
SET VARIABLE train_sql = rows_text('role = ''train''', true, 'times');
SET VARIABLE test_sql = rows_text('role = ''test''', false, '1');
SET VARIABLE sample_sql = rows_text('sampled', false, '1');

CREATE OR REPLACE TABLE user_train AS FROM query($train_sql);
CREATE OR REPLACE TABLE user_test AS FROM query($test_sql);
CREATE OR REPLACE TABLE user_sample AS FROM query($sample_sql);
