-- Reads trials and trial_scores. Makes the published table tuning, and choices: its summary for a person.

CREATE MACRO settings_text(settings, keys) AS array_to_string([
    key || '=' || if(json_type(settings, key) = 'DOUBLE', format('{:.3g}', (settings ->> key)::DOUBLE),
                     coalesce(settings ->> key, 'null'))
    FOR key IN keys], ',');

CREATE TABLE tuning AS
WITH varied AS (
    SELECT model_no, list(key ORDER BY key) AS keys
    FROM (
        SELECT model_no, key
        FROM (SELECT DISTINCT model_no, kind, grids.settings FROM grids JOIN searches USING (search)), json_each(settings)
        -- A logistic model that was given alpha has C only as its reciprocal.
        WHERE NOT (kind = 'logistic' AND key = 'C' AND (settings ->> 'alpha') IS NOT NULL)
        GROUP BY model_no, key
        HAVING count(DISTINCT value) > 1 OR key = 'threshold' AND any_value(type) IN ('VARCHAR', 'ARRAY')
    )
    GROUP BY model_no
)
SELECT scheme, model, split, trials.step,
       coalesce(nullif(concat_ws(',', if(direction = 'forward', '+', '-') || name,
                                 nullif(settings_text(trials.settings, keys), '')), ''),
                'all features') AS candidate,
       trials.settings::VARCHAR AS settings, finite_or_null(score) AS score, chosen, metric
FROM trials JOIN trial_scores USING (candidate) JOIN searches USING (search) JOIN split_list USING (split_key)
JOIN models USING (model_no) LEFT JOIN varied USING (model_no) LEFT JOIN features ON feature = changed
WHERE purpose = 'outer' ORDER BY scheme_no, scheme, model_no, split, trials.candidate;

-- A path of penalties differs a little from split to split. The same place on it is shown under one name.
CREATE VIEW named_trials AS
SELECT * REPLACE (if(is_path AND NOT stepwise, first(candidate) OVER (PARTITION BY scheme, model, notch ORDER BY split),
                     candidate) AS candidate)
FROM (
    SELECT *, row_number() OVER (PARTITION BY scheme, model, split ORDER BY place) AS notch
    FROM (SELECT *, row_number() OVER () AS place FROM tuning)
)
JOIN (
    SELECT model, coalesce(settings ->> 'select', '') IN ('forward', 'backward') AS stepwise,
           'auto' IN (settings ->> 'alpha', settings ->> 'C') AND NOT decides AS is_path
    FROM models
) USING (model);

CREATE TABLE choices AS
SELECT scheme, model,
       some_of(list(format('{} in {}', candidate, counted(n, 'split')) ORDER BY n DESC, candidate)) AS chosen
FROM (
    SELECT scheme, model, candidate, count(*) AS n FROM named_trials WHERE chosen AND NOT stepwise GROUP BY ALL
)
GROUP BY scheme, model ORDER BY scheme, model;
