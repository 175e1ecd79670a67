-- Reads usable and columns. Hands dates.sql the --time and --label-end columns that are text, and points their
-- as_number at the moments that it will make.

CREATE OR REPLACE TABLE date_columns AS
SELECT position, name, as_label FROM columns WHERE kind = 'text' AND roles && ['time', 'label-end'];
SET VARIABLE dated_rows = 'usable';
SET VARIABLE known_dates = NULL;

UPDATE columns SET kind = 'date', as_number = format('(SELECT moment FROM date_moments WHERE text = {})', as_label)
WHERE position IN (SELECT position FROM date_columns);
