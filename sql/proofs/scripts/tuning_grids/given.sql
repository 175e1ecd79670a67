CREATE TABLE given_grids AS
SELECT search AS fit, *, 1 AS split_key, 1 AS place FROM (VALUES
    (1, 'linear', '{"select": "filter"}'::JSON, range(1, 21)), (2, 'linear', '{"select": "filter"}', range(1, 22)),
    (3, 'lasso', '{"alpha": "auto"}', [1]), (4, 'logistic', '{"C": "auto", "l1_ratio": 0.5}', [1]),
    (5, 'poisson', '{"alpha": "auto"}', [1]), (6, 'ridge', '{"alpha": "auto"}', [1])
) AS each(search, kind, settings, features);

CREATE TABLE split_terms AS SELECT 1 AS split_key, 0 AS term, 10 AS train_weight;
CREATE TABLE path_scales AS SELECT range AS fit, 2 AS strongest, 3 AS stiffness FROM range(3, 6);
