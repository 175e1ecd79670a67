SELECT model_no, exact = is_exact AS verdict FROM left_out JOIN described USING (model_no) WHERE id = 0;

-- A row of weight 0 is always refitted.
SELECT list(exact ORDER BY id) = [true, false, true] AS verdict FROM left_out WHERE model_no = 3;

-- pull is 10, so the other rows' squared errors sum to 18 - 10 * 2 + 3 * 10 * (2 * 0.15 - 10 * 0.01) = 4.
SELECT near([train_weight, training_loss], [8, 4 / 8]) AS verdict FROM left_out WHERE (model_no, id) = (5, 0);

-- A loss never falls below 0, whatever is taken from it.
SELECT training_loss = 0 AS verdict FROM left_out WHERE (model_no, id) = (1, 0);
