-- Nearest neighbours, for features that are all numbers. Reads train; makes scales and known.

-- The spread is that of the column with its gaps filled by the mean.
CREATE TABLE scales AS
SELECT list(mean ORDER BY place) AS means, list(sd ORDER BY place) AS sds
FROM (
    SELECT place, avg(value) AS mean, nullif(sqrt(var_pop(value) * count(value) / count(*)), 0) AS sd
    FROM (SELECT unnest(point) AS value, generate_subscripts(point, 1) AS place
          FROM (SELECT [*COLUMNS($feature_names)]::DOUBLE[] AS point FROM train))
    GROUP BY place
);

-- A gap sits at the training mean.
CREATE MACRO standardised(point, means, sds) AS
    list_transform(point, lambda value, place: coalesce((value - means[place]) / sds[place], 0));

CREATE TABLE known AS
SELECT id, y, standardised(point, means, sds) AS point
FROM (
    SELECT COLUMNS([$row_id]) AS id, COLUMNS([$target_name]) AS y, [*COLUMNS($feature_names)]::DOUBLE[] AS point
    FROM train
),
     scales;
