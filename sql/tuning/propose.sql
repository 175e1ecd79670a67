-- Reads searches and grids. Adds this step's trials, and makes new_fits: each trial on each inner split.
-- Forward selection tries adding each feature, and backward selection removing each. Without keep, backward
-- selection first scores the full set, to have something to beat.

INSERT INTO trials
WITH changes AS (
    SELECT search, step, features, direction, unnest(CASE
        WHEN direction = 'forward' THEN [f FOR f IN offered IF f NOT IN features]
        WHEN direction = 'backward' AND (step > 0 OR keep < len(offered)) THEN features
        ELSE [NULL] END) AS changed
    FROM searches WHERE is_active AND NOT done
)
SELECT (SELECT count(*) FROM trials) + row_number() OVER (ORDER BY search, position, place), search, step, settings,
       if(direction = 'forward', list_sort(list_append(features, changed)),
          [f FOR f IN features IF f IS DISTINCT FROM changed]),
       changed
FROM changes JOIN grids USING (search) LEFT JOIN (SELECT feature AS changed, position FROM features) USING (changed);

CREATE OR REPLACE TABLE new_fits AS
SELECT ((SELECT count(*) FROM fit_list) + row_number() OVER (ORDER BY candidate, inner_split.split_key))::INTEGER
           AS fit,
       model_no, inner_split.split_key, purpose, kind, trials.settings, trials.features, candidate
FROM trials ANTI JOIN trial_scores USING (candidate) JOIN searches USING (search)
JOIN split_list AS inner_split ON population = searches.split_key;
