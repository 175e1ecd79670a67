-- Reads previous_losses. Notes a model that does no better than repeating the previous value, by two standard errors
-- over the splits, on the rows that have one.

INSERT INTO notes
WITH split_gains AS (SELECT scheme, model, weight, previous_loss - loss AS loss FROM previous_losses),
gains AS (
    SELECT scheme, model, any_value(pooled_loss) AS matched_loss, any_value(pooled_previous) AS pooled_previous
    FROM previous_losses WHERE is_known GROUP BY scheme, model
)
SELECT 'no_better_than_previous', format(
    '{} is no better under {} than repeating the previous time''s value: {} {}{}{}.', model, scheme, $headline,
    array_to_string(format_numbers([score_of(matched_loss), score_of(pooled_previous)]), ', against '),
    if(abs(matched_loss - pooled_loss) > 1e-9 * abs(pooled_loss), ' on the rows that have one', ''),
    if(matched_loss < pooled_previous, ', a gain that chance could give', ''))
FROM headlines JOIN gains USING (scheme, model) LEFT JOIN jackknife_variances('split_gains') USING (scheme, model)
SEMI JOIN (FROM models WHERE kind <> 'mean') USING (model)
WHERE pooled_previous - matched_loss <= 2 * coalesce(sqrt(variance / piece_count), 0) ORDER BY scheme_no, scheme, model_no;
