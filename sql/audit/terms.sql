-- Reads terms and split_terms. Notes gaps that were filled, and features that are constant.

INSERT INTO notes
SELECT 'gaps_filled',
       format('Gaps in {} take the mean of each split''s training rows.', some_of(list(name ORDER BY feature)))
FROM features SEMI JOIN prepared_models ON position IN positions WHERE is_number AND has_gaps HAVING count(*) > 0
UNION ALL
SELECT 'constant_feature', format('Dropped {}: constant in the training rows of every split.',
                                  some_of(list(name ORDER BY position)))
FROM features SEMI JOIN prepared_models ON position IN positions
ANTI JOIN (FROM split_terms JOIN terms USING (term) WHERE varies AND power = 1) USING (feature) HAVING count(*) > 0;
