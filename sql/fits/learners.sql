-- Makes learners: what each kind of model can do. A shortcut applies only where its row says so.
--
-- family names the NumPy learner that fits it. One without a family brings its own code. SQL can fit the regressions
-- that are in_sql, which are also the ones whose leave-one-out comes from leverages.

CREATE TABLE learners AS
FROM (VALUES
    ('mean', CASE WHEN $classifying THEN 'multinomial' WHEN $exposure IS NULL THEN 'gaussian' ELSE 'tweedie' END,
     false, true),
    ('linear', 'gaussian', true, true),
    ('ridge', 'gaussian', true, true),
    ('lasso', 'gaussian', true, false),
    ('elasticnet', 'gaussian', true, false),
    ('logistic', 'multinomial', false, false),
    ('poisson', 'tweedie', false, false),
    ('gamma', 'tweedie', false, false),
    ('tweedie', 'tweedie', false, false),
    ('sql', NULL, false, true),
    ('estimator', NULL, false, false)
) AS each(kind, family, needs_pairs, in_sql);

-- Whether a fit predicts the exponential of its score.
CREATE MACRO has_log_link(family, settings) AS
    family = 'tweedie' OR (settings ->> 'log_target') IS NOT DISTINCT FROM 'true';
