-- Reads feature_facts. Refuses a feature that is wholly empty, and notes gaps and levels that training never saw.

SELECT refuse(format('{} {} empty in all {:,} rows of {}, though the model was trained on values there. Check the '
                     'export, or train without {}.', some_of(list(name ORDER BY place)), if(count(*) = 1, 'is', 'are'),
                     max(n), $input_name, if(count(*) = 1, 'it', 'them')))
FROM feature_facts WHERE gaps = n AND n >= 10 AND had_values HAVING count(*) > 0;

INSERT INTO notes
SELECT 'gaps_filled', format('Of {}, {}. A gap is treated as it was in training.', counted(max(n), 'row'), string_agg(
    format('{:,} had no {}', gaps, name), ', ' ORDER BY gaps DESC, place))
FROM feature_facts WHERE gaps > 0 HAVING count(*) > 0;

INSERT INTO notes
SELECT 'unseen_level', string_agg(
    format('{} had a level of {} unseen in training ({})', counted(unseen, 'row'), name, some_of(list_sort(levels))),
    '; ' ORDER BY unseen DESC, place) || '. The model has learnt nothing of such a level.'
FROM feature_facts WHERE unseen > 0 HAVING count(*) > 0;
