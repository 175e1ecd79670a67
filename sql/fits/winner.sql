-- Reads headlines and the fits on all rows. Makes winner: the best model of the first scheme.

CREATE TABLE winner AS
SELECT fit, pool, scheme, score_of(pooled_loss) AS score
FROM headlines JOIN fit_list USING (model_no) WHERE purpose = 'whole' ORDER BY scheme_no, scheme, rank LIMIT 1;

SET VARIABLE saved_model = (
    SELECT format('{}, fitted on all rows{}', model,
                  if(decides, format(', with threshold {}', fit_list.settings ->> 'threshold'), ''))
    FROM winner JOIN fit_list USING (fit) JOIN models USING (model_no) WHERE $save_model IS NOT NULL
);
