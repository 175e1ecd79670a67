-- --exposure. Reads row_roles and test_rows. Makes exposures, for the rows of both.

CREATE VIEW exposures AS FROM query('SELECT id, exposure FROM row_roles'
                                    || if(getvariable('test') IS NULL, '', ' UNION ALL SELECT id, exposure FROM test_rows'));
