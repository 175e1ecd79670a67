-- Every example but the plain ridge and the estimator has something that bounds its target.
SELECT *, EXISTS (FROM target_bounds) = (kind <> 'estimator' AND (kind, settings) <> ('ridge', '{"power": 2}')) AS verdict
FROM example;
