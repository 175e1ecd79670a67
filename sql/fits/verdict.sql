-- Reads optimality. Every fit of a learner with a family has reached its optimum.

SELECT arg_max(model, distance) AS model, max(distance) AS distance,
       if(coalesce(max(distance), 0) <= 1e-4, 'as expected', 'a fit did not reach its optimum') AS verdict
FROM (
    SELECT model_no, coalesce(distance, 'NaN') AS distance
    FROM new_fits SEMI JOIN (FROM learners WHERE family IS NOT NULL) USING (kind) LEFT JOIN optimality USING (fit)
)
JOIN models USING (model_no);

DELETE FROM optimality;
