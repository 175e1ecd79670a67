-- Reads shown_output, predictions by their labels, as a user's predict.sql selects them, and $output_names.
-- Makes user_predictions. A label that is no class, or a missing probability, leaves the prediction NULL.

SET VARIABLE user_predictions_sql = (
    SELECT format(
        'SELECT {}::BIGINT AS id, {} AS prediction, {}::DOUBLE[] AS p, {}::DOUBLE[] AS s FROM shown_output',
        if($row_id IN $output_names, $row_id, 'id'),
        if($classifying,
           'coalesce(list_position(getvariable(''class_labels''), label(prediction)),
                     list_position(getvariable(''class_labels''), label(try_cast(prediction AS DOUBLE)))) - 1',
           if(getvariable('fits_logs'), 'exp(try_cast(prediction AS DOUBLE))', 'try_cast(prediction AS DOUBLE)')),
        CASE WHEN bool_and('p_' || lower(label) IN $output_names)
                 THEN '[' || select_list('coalesce({1}::DOUBLE, -1)', class, quoted('p_' || label)) || ']'
             WHEN count(*) = 2 AND bool_or('p_' || lower(label) IN $output_names)
                 THEN format(if(bool_or(class = 1 AND 'p_' || lower(label) IN $output_names), '[1 - {0}, {0}]',
                                '[{0}, 1 - {0}]'),
                             any_value(format('coalesce({}::DOUBLE, -1)', quoted('p_' || label)))
                                 FILTER ('p_' || lower(label) IN $output_names))
             ELSE 'NULL' END,
        if('arcform_ranks' IN $output_names, 'arcform_ranks', 'NULL'))
    FROM classes
);
CREATE OR REPLACE VIEW user_predictions AS FROM query($user_predictions_sql);
