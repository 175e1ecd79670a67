SELECT search, done = known_done AND candidate % 10 IS NOT DISTINCT FROM known_choice AS verdict
FROM described JOIN searches USING (search) LEFT JOIN (FROM trial_scores WHERE chosen) ON candidate // 10 = search;

-- One inner split gives no standard error.
SELECT max(standard_error) = 0 AS verdict FROM trial_scores;
