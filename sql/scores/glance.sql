-- Reads result. Makes scores, which a person reads at a glance: the headline first, then the usual others.

SET VARIABLE scores_sql = (
    SELECT format(
        'SELECT scheme, model, splits, result.n_test, score_of(headlines.pooled_loss) AS "{0}",
                if(low IS NULL, ''none'', array_to_string(format_numbers([low, high]), '' to '')) AS interval, {1}
                score_of(headlines.baseline_loss) AS baseline, {2} {3} {4}
         FROM result JOIN headlines USING (scheme, model, splits) ORDER BY scheme_no, scheme, model_no',
        $headline, if(EXISTS (FROM models WHERE kind = 'given'), '', 'score_of(headlines.train_loss) AS train,'),
        if($time IS NULL OR $classifying, '', 'score_of(headlines.previous_loss) AS previous,'),
        select_list('{1}', place, format('result."{0}_{1}" AS "{1}"', if(basis = 'ranks', 'mean', 'pooled'), metric)),
        if(EXISTS (FROM classic_bootstraps), format(
            ', b632plus_{} AS ".632+{}"', $plain_metric, if($headline = $plain_metric, '', ' ' || $plain_metric)), ''))
    FROM metrics WHERE metric <> $headline
        AND (basis = 'own' OR power IS NOT NULL
             OR metric IN ('rmse', 'mae', 'r2', 'accuracy', 'f1', 'log_loss', 'auc', 'cost'))
);
CREATE TABLE scores AS FROM query($scores_sql);
