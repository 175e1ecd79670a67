-- Reads redundant_terms. Notes numbers that add nothing new.

INSERT INTO notes
SELECT 'redundant_feature', format(
    '{}: to 11 digits, a combination of other features in some training sets. The coefficients of {} cannot tell them '
    'apart.', some_of(list(DISTINCT name ORDER BY name)), some_of(list(DISTINCT model ORDER BY model)))
FROM redundant_terms JOIN terms USING (term) JOIN fit_list USING (fit) JOIN models USING (model_no)
WHERE is_number HAVING count(*) > 0;
