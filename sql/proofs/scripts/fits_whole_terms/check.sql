SELECT list((term, centre, scale, seen, estimates) ORDER BY term) = [
    (0, 9, 2, true, [7, -1e300]), (1, 5, 3, true, [2, 0]), (4, 0, 0, true, [0, 0]), (5, 0, 1, true, [3, 0]),
    (6, 0, 1, false, [0, 0])] AS verdict
FROM whole_terms;

SELECT list((name, empty IS true, coalesce(labels, [])) ORDER BY name) = [
    ('a', false, []), ('c', false, ['x', 'y']), ('column5', true, []), ('nan', true, [])] AS verdict
FROM offered_facts;
