-- Reads usable, classes and $carried_specs. Makes carried: the input's columns that go with a row's errors, or that a
-- metric names. Sets $error_items, with which a row is shown. DuckDB adds _1 to a name that errors already has.

CREATE TABLE carried_columns AS
SELECT key::INTEGER AS place, (value -> 'position')::INTEGER AS position, value ->> 'name' AS name,
       (value -> 'in_errors')::BOOLEAN AS in_errors, (value -> 'is_by')::BOOLEAN AS is_by
FROM json_each($carried_specs);

SET VARIABLE carries = $carried_specs <> '[]';
SET VARIABLE carried_sql = (
    SELECT if($carries, format('SELECT id, {} FROM usable', select_list('v{0}', position)), 'SELECT 0 AS id')
    FROM carried_columns
);
CREATE VIEW carried AS FROM query($carried_sql);

SET VARIABLE error_items = (
    SELECT if($classifying,
              format('{0}[y + 1] AS y, {0}[prediction + 1] AS prediction, (y <> prediction)::INTEGER AS err, {1}',
                     'getvariable(''class_labels'')', select_list('p[{0} + 1] AS {1}', class, quoted('p_' || label))),
              'y, prediction, y - prediction AS err')
    FROM classes
) || (SELECT ', ' || select_list('{1}', place, format('v{} AS {}', position, quoted(name))) FROM carried_columns);
