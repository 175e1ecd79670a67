-- Reads given_grids and path_scales. Makes grids: the settings that each search tries, with auto spelled out.
--
-- A path with an l1 penalty starts at the least that zeroes every slope. One without runs from shrinking nearly
-- everything to nearly nothing. Without keep, the filter tries every count of features, or 20 of them.

CREATE MACRO path(start, powers_of_ten, count) AS [start * 10 ** (-powers_of_ten * notch / (count - 1)) FOR notch IN range(count)];

CREATE TABLE grids AS
WITH with_penalties AS (
    SELECT search, place, features, kind, settings, train_weight, unnest(CASE
        WHEN kind = 'ridge' AND (settings ->> 'alpha') = 'auto' THEN path(100 * train_weight, 8, 30)
        WHEN strongest IS NULL THEN [NULL]
        WHEN l1_ratio > 0
            THEN path(greatest(strongest, 1e-100) / l1_ratio, 3, if(kind IN ('lasso', 'elasticnet'), 30, 20))
        ELSE path(10 * greatest(stiffness, 1e-100), 6, 13) END) AS alpha
    FROM (SELECT *, coalesce(try_cast(settings.l1_ratio AS DOUBLE), (kind = 'lasso')::DOUBLE) AS l1_ratio FROM given_grids)
    LEFT JOIN path_scales USING (fit) JOIN (FROM split_terms WHERE term = 0) USING (split_key)
),
with_counts AS (
    SELECT *, unnest(CASE
        WHEN (settings ->> 'select') IS DISTINCT FROM 'filter' OR (settings ->> 'keep') IS NOT NULL THEN [NULL]
        WHEN len(features) <= 20 THEN range(1, len(features) + 1)
        ELSE list_distinct([round(len(features) ** (notch / 19))::BIGINT FOR notch IN range(20)]) END) AS keep
    FROM with_penalties
)
SELECT search, row_number() OVER (PARTITION BY search ORDER BY place, keep, alpha DESC) AS place, json_merge_patch(
           settings,
           CASE WHEN alpha IS NULL THEN '{}' WHEN kind <> 'logistic' THEN json_object('alpha', alpha)
                ELSE json_object('C', 1 / (alpha * train_weight),
                                 'alpha', if((settings ->> 'alpha') IS NULL, NULL, alpha * train_weight)) END,
           if(keep IS NULL, '{}', json_object('keep', keep))) AS settings
FROM with_counts;
