-- Reads unseen_levels. Notes test rows with a level that their split never trained on.

INSERT INTO notes
WITH by_feature AS (
    SELECT scheme_no, scheme, position, features.name, sum(unseen.n) AS n,
           some_of(list_sort(list(DISTINCT coalesce(level, '(missing)'))), 3) AS levels,
           row_number() OVER (PARTITION BY scheme ORDER BY sum(unseen.n) DESC, position) AS place
    FROM unseen_levels AS unseen JOIN rounds USING (round) JOIN terms USING (term) JOIN features USING (feature)
    SEMI JOIN prepared_models ON position IN positions
    GROUP BY scheme_no, scheme, position, features.name
),
by_scheme AS (
    SELECT scheme_no, scheme, some_of(list(if(place = 1,
               format('{} had a level of {} unseen in training ({})', counted(n, 'test row'), name, levels),
               format('{:,} of {} ({})', n::BIGINT, name, levels)) ORDER BY place), 4) AS counts
    FROM by_feature GROUP BY scheme_no, scheme
)
SELECT 'unseen_level', format(
    '{}. Such a level adds nothing to the prediction of {}.',
    string_agg(scheme || ': ' || counts, '; ' ORDER BY scheme_no),
    (SELECT some_of(list(model ORDER BY model_no)) FROM prepared_models SEMI JOIN by_feature ON position IN positions))
FROM by_scheme HAVING count(*) > 0;
