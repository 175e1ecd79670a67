-- Reads optimality. Refuses a fit of classes that has no optimum.

SELECT refuse(format(
    '{} did not converge in split {} of {}. Its training rows are separable: some class can be told from the others '
    'perfectly, so the coefficients grow without end. Use a smaller C, such as logistic:C=1.', model, shown.split,
    shown.scheme))
FROM new_fits JOIN optimality USING (fit) JOIN (SELECT model_no, model FROM models) USING (model_no)
JOIN split_list AS own USING (split_key)
JOIN split_list AS shown ON shown.split_key = coalesce(nullif(own.population, 0), own.split_key)
WHERE isinf(distance) AND (settings ->> 'C') = 'inf' ORDER BY fit LIMIT 1;
