-- Reads training_predictions. Adds the training_losses and training_headlines that the learners could not give.

DELETE FROM training_losses WHERE fit IN (SELECT fit FROM fit_list JOIN models USING (model_no) WHERE decides);

INSERT INTO training_losses
SELECT fit, weighted_avg(if($classifying, (y <> prediction)::DOUBLE, (y - prediction) * (y - prediction)), w) AS loss
FROM decided('training_predictions') ANTI JOIN training_losses USING (fit) GROUP BY fit HAVING isfinite(loss);

INSERT INTO training_headlines
SELECT scope, loss_of(score) FROM query(scoring_sql($judge,
    'SELECT fit AS scope, * FROM decided(''training_predictions'') ANTI JOIN training_headlines USING (fit)'));
