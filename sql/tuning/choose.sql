-- Reads inner_losses. Adds trial_scores, and moves each search on to its best trial.
--
-- The best has the lowest pooled loss; of those within rounding error of it, the first. With rule=1se the choice is
-- the simplest setting within one standard error of the best. Selection without keep ends when no trial is better.

CREATE OR REPLACE TABLE step_scores AS
WITH scored AS (
    SELECT candidate, coalesce(any_value(pooled.loss), sum(own.loss) / sum(weight)) AS loss,
           coalesce(stddev_samp(ratio(own.loss, weight)) / sqrt(count(*)), 0) AS standard_error
    FROM inner_losses AS own JOIN new_fits USING (fit) LEFT JOIN pooled_losses AS pooled USING (candidate)
    GROUP BY candidate
),
compared AS (
    SELECT *, loss <= min(loss) OVER (PARTITION BY search) + tolerance AS is_lowest
    FROM (
        SELECT scored.*, trials.* EXCLUDE (candidate), direction, keep, best_loss,
               if(isinf(loss), 0, 1e-10 * abs(loss)) + if($headline IN ('rmse', 'mse'), 1e-14 * variance, 0) AS tolerance
        FROM scored JOIN trials USING (candidate) JOIN searches USING (search)
        JOIN (FROM split_terms WHERE term = 0) USING (split_key)
    )
),
best AS (
    SELECT search, loss + standard_error AS within_reach, features AS best_features
    FROM compared WHERE is_lowest QUALIFY row_number() OVER (PARTITION BY search ORDER BY candidate) = 1
)
SELECT *, CASE WHEN keep IS NOT NULL OR best_loss IS NULL THEN true
               WHEN direction = 'forward' THEN loss < best_loss - tolerance
                   ELSE loss <= best_loss + tolerance END AS improves,
       row_number() OVER (
           PARTITION BY search ORDER BY
               if((settings ->> 'rule') = '1se', loss <= within_reach AND features = best_features, is_lowest) DESC,
               if((settings ->> 'rule') = '1se', [
                   try_cast(settings ->> 'keep' AS DOUBLE), try_cast(settings ->> 'degree' AS DOUBLE),
                   try_cast(settings -> 'splines' AS DOUBLE),
                   -try_cast(settings ->> 'alpha' AS DOUBLE), try_cast(settings ->> 'C' AS DOUBLE)], NULL),
               candidate) = 1 AS is_choice
FROM compared JOIN best USING (search);

INSERT INTO trial_scores SELECT candidate, score_of(loss), standard_error, is_choice AND improves FROM step_scores;

UPDATE searches
SET settings = if(improves, choice.settings, searches.settings),
    features = if(improves, choice.features, searches.features),
    best_loss = if(improves, loss, searches.best_loss), step = searches.step + 1,
    done = NOT improves OR coalesce(len(choice.features) = CASE searches.direction
        WHEN 'forward' THEN coalesce(searches.keep, len(offered)) WHEN 'backward' THEN coalesce(searches.keep, 1) END,
        true)
FROM step_scores AS choice WHERE choice.search = searches.search AND is_choice;

-- Only the losses of inner fits are needed again.
DELETE FROM coefficients;
DELETE FROM stored_predictions;
DELETE FROM training_losses;
DELETE FROM redundant_terms;
