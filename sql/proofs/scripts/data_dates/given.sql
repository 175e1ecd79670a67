CREATE TABLE examples(texts, first_day, due) AS VALUES
    (['02/03/2024', '25/03/2024'], '2024-03-02', []),
    (['02/03/2024', '03/25/2024'], '2024-02-03', []),
    (['2024-02-03', '2024-03-25'], '2024-02-03', []),
    (['2024-02-03 01:05 PM', '2024-02-03 12:05 AM'], '2024-02-03 13:05', []),
    (['2024-02-03 12:05:07.000000001 am', '2024-02-03'], '2024-02-03 00:05:07.000000001', []),
    (['2024-02-03T10:00:00-01:30', '2024-02-03T10:00:00Z'], '2024-02-03 11:30', []),
    (['12/31/66', '12/31/71'], '1966-12-31', []),
    (['12/31/03', '12/31/98'], '2003-12-31', []),
    (['12/31/45', '12/31/55'], '1945-12-31', []),
    (['25/03/2024', 'soon', 'never'], '2024-03-25', ['column ''day'' has ''soon'' in row 11, which is not a date']),
    (['2024-02-03', '2024-02-03 13:00 AM'], '2024-02-03', ['has ''2024-02-03 13:00 AM'' in row 11, which is not']),
    (['Sat 3 Feb 2024', 'Sat 4 Feb 2024'], '2024-02-03', ['has ''Sat 4 Feb 2024'' in row 11, which is not']),
    (['2024-02-03 10:00 EST', '2024-07-03 10:00 EDT'], '2024-02-03 10:00', ['in another zone']),
    (['2024-02-03 10:00 EST', '2024-07-03 10:00 EDT', '2024-08-03 10:00 EDT'], '2024-02-03 10:00',
     ['has ''2024-07-03 10:00 EDT'' in row 11, and ''2024-02-03 10:00 EST'' in another']),
    (['2024-02-03 24:00', '2024-02-03 25:00'], '2024-02-04', ['has ''2024-02-03 25:00'' in row 11']),
    (['2024-02-03 12:30 PM', '2024-02-03 24:00 PM'], '2024-02-03 12:30', ['has ''2024-02-03 24:00 PM'' in row 11']),
    (['2024-02-03T10:00:00+02:00', '2024-02-03T10:00:00Z'], '2024-02-03 08:00', []),
    (['2024-02-03', '1000-01-01', '0999-01-01'], '2024-02-03', ['has ''0999-01-01'' in row 12']);
ALTER TABLE examples ADD COLUMN format VARCHAR;
INSERT INTO examples VALUES
    (['3.2.2024 07.000000005'], '2024-02-03 00:00:07.000000005', [], '%d.%m.%Y %S.%n'),
    (['3.2.66', '3.2.71'], '1966-02-03', [], '%d.%m.%y'),
    (['3.2.99'], '1999-02-03', [], '%d.%m.%Y'),
    (['3.2.1880', '3.2.2024'], '1880-02-03', [], '%d.%m.%Y');
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE date_format = (SELECT format FROM example);
CREATE TABLE usable AS
SELECT 9 + generate_subscripts(texts, 1) AS id, unnest(texts) AS v1, 'not a date' AS v2 FROM example;
CREATE TABLE columns(position, name, kind, roles, as_label, as_number) AS VALUES
    (1, 'day', 'text', ['time'], 'v1', NULL::VARCHAR), (2, 'remark', 'text', [], 'v2', NULL);
