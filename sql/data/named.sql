-- Reads usable and declared.
-- Makes data, which users' scripts read: id, then the input's columns under their own names.
-- An input column named id is there as id_1.

SELECT refuse(format('SQL cannot tell the columns {} apart, so a script of splits cannot have both. Rename one.',
                     string_agg(quoted(name), ' and ' ORDER BY position)))
FROM declared WHERE name <> '' GROUP BY lower(name) HAVING count(*) > 1;

SET VARIABLE data_sql = (
    SELECT format('SELECT id, {} FROM usable',
                  select_list('v{0} AS {1}', position, quoted(if(name = '', 'column' || position, name))))
    FROM declared
);
CREATE OR REPLACE TABLE data AS FROM query($data_sql);
