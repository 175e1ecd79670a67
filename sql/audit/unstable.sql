-- Reads unstable_fits and held_out. Notes those splits, and the rows that they miss by most.

INSERT INTO notes
WITH misses AS (
    SELECT scheme, model, id, max(abs(y - prediction)) AS miss,
           arg_max(format('{} in the row with id {}', array_to_string(format_numbers([prediction, y]), ' for '), id),
                   abs(y - prediction)) AS told
    FROM held_out JOIN unstable_fits USING (fit) WHERE w > 0 AND pow(y - prediction, 2) > 25 * usual_loss
    GROUP BY scheme, model, id
    WINDOW one AS (PARTITION BY scheme, model ORDER BY miss DESC, id)
    QUALIFY row_number() OVER one <= 3 AND miss > 0.1 * first(miss) OVER one
)
SELECT 'unstable_split', format(
    '{} is unstable under {}: {:.4g}% of its squared error is in split{} {}, and the usual RMSE is {}. It predicts '
    '{}. Check such rows, or use a model that extrapolates less.', model, scheme, 100 * max(share),
    if(count(*) = 1, '', 's'), some_of(list(split ORDER BY split)), format_numbers([sqrt(max(usual_loss))])[1],
    max(worst))
FROM unstable_fits
JOIN (SELECT scheme, model, string_agg(told, ', ' ORDER BY miss DESC, id) AS worst FROM misses GROUP BY scheme, model)
    USING (scheme, model)
GROUP BY scheme, model ORDER BY scheme, model;
