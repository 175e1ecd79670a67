-- Reads swaps and swapped_predictions, to which it adds those of the fits with coefficients.
-- Makes the published table importance: how much worse the headline score gets when a feature is permuted.

CREATE TABLE swapped_rows AS
FROM design JOIN blocks_of('design_spans', 'test') USING (block) SEMI JOIN swaps USING (split_key, id);

SET VARIABLE swapped_sql = (
    SELECT format(
        'SELECT own.block, swap AS id, own.w, own.y, {} {}
         FROM swaps JOIN swapped_rows AS own USING (split_key, id)
         JOIN swapped_rows AS other ON (other.split_key, other.id) = (swaps.split_key, donor)',
        if($exposure IS NULL, '', 'own.exposure,'), select_list('if(feature = {1}, other.{0}, own.{0}) AS {0}', name, feature))
    FROM (
        SELECT 'x' || term AS name, feature FROM terms WHERE is_number AND term > 0
        UNION ALL
        SELECT 'c' || feature, feature FROM features WHERE NOT is_number
    )
);
CREATE VIEW swapped_design AS FROM query($swapped_sql);

SET VARIABLE scored_rows = 'swapped_design';
INSERT INTO swapped_predictions
SELECT predicted.*
FROM query($predictions_sql) AS predicted
JOIN fit_list USING (fit) JOIN swaps ON swap = predicted.id AND swaps.split_key = fit_list.split_key;
SET VARIABLE scored_rows = 'design';

CREATE TABLE swapped_scopes AS
SELECT row_number() OVER () AS scope, fit, model, split_key, feature
FROM scored_fits JOIN (SELECT DISTINCT split_key, feature FROM swaps) USING (split_key);

CREATE VIEW swapped_results AS
SELECT scope, fit, id, own.w, own.y, prediction, p, s
FROM swapped_scopes JOIN swaps USING (split_key, feature) JOIN swapped_rows AS own USING (split_key, id)
LEFT JOIN (SELECT fit, id AS swap, prediction, p, s FROM decided('swapped_predictions')) USING (fit, swap);

SELECT model, if(count_if(isfinite(prediction)) = count(*), 'as expected',
                 'a row with a permuted feature has no finite prediction') AS verdict
FROM swapped_results JOIN swapped_scopes USING (scope) GROUP BY model;

CREATE TABLE swapped_scores AS
SELECT fit, feature, score
FROM swapped_scopes LEFT JOIN query(scoring_sql($judge, 'FROM swapped_results')) USING (scope);

CREATE TABLE importance AS
SELECT scheme, model, name AS feature, avg(worse) AS importance, stddev_samp(worse) AS sd
FROM (
    SELECT fit, permuted.feature, (permuted.score - intact.score) * ($judge).sign + 0 AS worse
    FROM swapped_scores AS permuted JOIN swapped_scores AS intact USING (fit) WHERE intact.feature = 0
)
JOIN scored_fits USING (fit) JOIN features USING (feature) JOIN model_features USING (model_no)
WHERE feature IN model_features.features
GROUP BY scheme_no, scheme, model_no, model, position, name
ORDER BY scheme_no, scheme, model_no, importance DESC, position;
