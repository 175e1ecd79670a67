-- Reads models, model_features and terms. Makes curve_terms, which are numbered after those: each number's splines,
-- and the products of pairs of terms. Which of them a fit has depends on its settings and its training rows.

CREATE TABLE curved_models AS
SELECT model, features, products, max((candidate ->> 'splines')::JSON::INTEGER) AS knots,
       bool_or((candidate ->> 'interactions') = 'true') AS has_all_pairs
FROM (SELECT *, unnest(grid) AS candidate FROM models WHERE kind NOT IN ('sql', 'estimator'))
JOIN model_features USING (model_no) GROUP BY ALL;

CREATE TABLE named_pairs AS
SELECT model, product ->> 'text' AS text, a.feature AS a, b.feature AS b,
       a.feature IN asked.features AND b.feature IN asked.features AS are_features, a.is_number
FROM (SELECT *, unnest(products) AS product FROM curved_models) AS asked
LEFT JOIN features AS a ON a.position = (product -> '$.positions[0]')::INTEGER
LEFT JOIN features AS b ON b.position = (product -> '$.positions[1]')::INTEGER;

SELECT refuse(format('{}: {} {}', model, text, if(are_features, 'is a category times itself. Remove it.',
                                                  'needs both columns as features. Name them in --features.')))
FROM named_pairs WHERE are_features IS NOT true OR a = b AND NOT is_number;

CREATE TABLE pairs AS
SELECT least(a, b) AS feature, greatest(a, b) AS partner, list(DISTINCT text) AS asked_as
FROM (
    SELECT text, a, b FROM named_pairs
    UNION ALL
    SELECT 'true', a.feature, b.feature FROM features AS a, features AS b, curved_models AS asked
    WHERE has_all_pairs AND a.is_number AND b.is_number AND a.feature < b.feature
      AND a.feature IN asked.features AND b.feature IN asked.features
      AND list_position(asked.features, b.feature) <= 250 -- so many break the limit already
)
GROUP BY ALL;

CREATE TABLE splined AS
SELECT feature, name, max(knots) + 2 AS splines FROM features JOIN curved_models AS asked ON feature IN asked.features
WHERE is_number AND knots > 0 GROUP BY ALL;

SELECT refuse(format('splines and interactions make over {:,} model terms, which is the limit. Ask for fewer, or give '
                     'the model fewer, as in features=[a,b].', $max_terms))
WHERE $term_count - 1 + (SELECT coalesce(sum(splines - 1), 0) FROM splined) + (
    SELECT coalesce(sum(a.width * b.width), 0) FROM pairs
    JOIN features AS a USING (feature) JOIN features AS b ON b.feature = partner
) > $max_terms;

CREATE TABLE curve_terms AS
SELECT ($term_count - 1 + row_number() OVER (ORDER BY spline IS NULL, feature, partner, spline, left_term, right_term))
           ::INTEGER AS term, *
FROM (
    SELECT feature, feature AS partner, unnest(range(1, splines + 1)) AS spline, name || '~' || spline AS name FROM splined
    UNION ALL BY NAME
    SELECT pairs.*, a.term AS left_term, b.term AS right_term, a.name || '*' || b.name AS name
    FROM pairs JOIN terms AS a USING (feature) JOIN terms AS b ON b.feature = partner WHERE a.power = 1 AND b.power = 1
);

SET VARIABLE term_count = $term_count + (SELECT count(*) FROM curve_terms);

-- A fit's curve for a number is a cubic on each piece, in the share of the way along. Beyond its ends it is level.
CREATE TABLE curve_pieces (
    fit INTEGER, class INTEGER, feature INTEGER, piece INTEGER, start DOUBLE, width DOUBLE, c0 DOUBLE, c1 DOUBLE,
    c2 DOUBLE, c3 DOUBLE
);
