-- Makes what the notes on unshuffled folds share.

CREATE VIEW unshuffled_rounds AS FROM rounds WHERE kind = 'kfold' AND settings.shuffle = 'false';

-- Chance takes chi-squared this far above its degrees of freedom less than once in a thousand times.
CREATE MACRO beyond_chance(chi_squared, df) AS chi_squared > df + 4 * sqrt(2 * df) + 6;

CREATE MACRO ordered_folds_message(scheme, evidence) AS format(
    '{}: the folds follow the target: {}. The rows are sorted or drift, so each fold is tested on rows unlike its '
    'training rows. Shuffle, unless that is what you mean to test.', scheme, evidence);
