-- Reads user_predictions, made for user_swapped. Adds swapped_predictions.

INSERT INTO swapped_predictions BY NAME SELECT $fit AS fit, id, prediction, p FROM user_predictions;
