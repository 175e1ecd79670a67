-- Reads class_scores. Makes constant_losses: the best loss of always predicting one class.
-- Leaving rows out tips the training rows away from them, so the baseline can score below chance.

CREATE TABLE constant_losses AS
FROM query(if(($judge).needs_decision AND ($judge).basis <> 'own',
    format('SELECT scope.pool, min(loss_of(score)) AS constant_loss FROM ({}) GROUP BY ALL', scoring_sql($judge,
        'SELECT {pool: scope, said: said.class} AS scope, support AS w, was.class AS y, said.class AS prediction
         FROM class_scores AS was SEMI JOIN pools ON pool = scope, classes AS said')),
    'SELECT 0 AS pool, NULL::DOUBLE AS constant_loss'));
