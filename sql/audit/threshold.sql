-- --cost. Reads models and split_scores. Notes the models that decide at a probability of 0.5, though the costs differ.
-- For calibrated probabilities the cheapest threshold is fp / (fp + fn).

INSERT INTO notes
SELECT 'untuned_threshold', format(
    '{} decide{} at a probability of 0.5, and these costs suggest about {:.2g}. Add {}.',
    some_of(list(model ORDER BY model_no)), if(count(*) = 1, 's', ''), $costs[1] / ($costs[1] + $costs[2]),
    if(bool_or(kind = 'given'), '--threshold', 'threshold=auto to the spec'))
FROM models SEMI JOIN (FROM split_scores WHERE log_loss IS NOT NULL) USING (model)
WHERE $costs[1] <> $costs[2] AND NOT decides AND kind <> 'mean' AND (settings ->> 'class_weight') IS DISTINCT FROM 'balanced'
HAVING count(*) > 0;
