-- Reads fit_list and feature_weights. Makes the published table selection, and its first rows for a person.

CREATE TABLE selection AS
SELECT scheme, model, name AS feature, avg(coalesce(weight, 0)) AS weight,
       count_if(offered.feature IN fit_list.features)::BIGINT AS kept, count(*) AS splits
FROM scored_fits JOIN fit_list USING (fit, model_no, split_key)
JOIN (SELECT model_no, unnest(features) AS feature FROM model_features) AS offered USING (model_no)
JOIN features USING (feature) LEFT JOIN feature_weights USING (split_key, feature)
WHERE (settings ->> 'select') IS NOT NULL
GROUP BY scheme_no, scheme, model_no, model, position, name
ORDER BY scheme_no, scheme, model_no, kept DESC, weight DESC, position;

CREATE TABLE most_kept AS
FROM selection WHERE kept > 0
QUALIFY row_number() OVER (PARTITION BY scheme, model ORDER BY kept DESC, weight DESC, feature) <= 10
ORDER BY scheme, model, kept DESC, weight DESC;
