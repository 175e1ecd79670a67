-- --cluster. Reads models. Says what does not spread.

SELECT refuse('--cluster cannot spread this run: of the models in SQL only least squares spreads, and this is a '
              'classification. Drop the option, or name an estimator.')
WHERE $classifying AND NOT EXISTS (FROM models WHERE kind = 'estimator');

INSERT INTO notes
SELECT 'not_spread', format('Only the estimators were fitted on the cluster: {}.', $stays_here)
WHERE $stays_here IS NOT NULL;
