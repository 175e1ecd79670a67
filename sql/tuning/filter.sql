-- Reads feature_weights. Leaves each fit with select=filter the features that weigh most in its own training rows.

UPDATE new_fits SET features = kept
FROM (
    SELECT fit, list_sort(list(feature ORDER BY round(coalesce(weight, 0), 12) DESC, position)[:any_value(keep)])
               AS kept
    FROM (
        SELECT fit, split_key, settings.keep::INTEGER AS keep, unnest(features) AS feature
        FROM new_fits WHERE (settings ->> 'select') = 'filter'
    )
    JOIN features USING (feature) LEFT JOIN feature_weights USING (split_key, feature)
    GROUP BY fit
) AS filtered
WHERE filtered.fit = new_fits.fit;
