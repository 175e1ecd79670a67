CREATE TABLE examples(largest, due) AS VALUES
    (1e100, []), (1.5e100, ['column ''v1'' has the impossibly large value 1.5e+100 in row 1']);
CREATE TABLE example AS FROM this_example();
SET VARIABLE is_wide = false;
SET VARIABLE read_in_place = [];
SET VARIABLE due = (SELECT due FROM example);

CREATE TABLE usable AS
SELECT unnest([0, 1]) AS id, unnest([-1e99, largest]) AS v1, unnest([-3, 4]) AS v2, unnest([5, 5]) AS v3,
       unnest(['2024-01-01', '2024-01-02']) AS v4, unnest(['2024-01-01', 'later']) AS v5,
       unnest(['-', '2024-01-01']) AS v6, unnest([DATE '2024-01-01', NULL]) AS v7
FROM example;

CREATE TABLE declared AS
SELECT *, 'v' || position AS name, true AS offered, false AS categorical, false AS stratifies, [] AS roles,
       NULL::INTEGER AS slot, kind AS type
FROM (VALUES
    (1, 'number', false), (2, 'number', false), (3, 'number', true), (4, 'text', false), (5, 'text', true),
    (6, 'text', false), (7, 'date', false)) AS each(position, kind, named_like_index);
