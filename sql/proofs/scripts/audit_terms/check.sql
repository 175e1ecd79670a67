SELECT count(*) = 3 AND bool_and(CASE code
           WHEN 'gaps_filled' THEN starts_with(message, listed)
           WHEN 'constant_feature' THEN starts_with(message, 'Dropped x3:')
           ELSE ends_with(message, 'different: NO, no.') END) AS verdict
FROM notes, example;
