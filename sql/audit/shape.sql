-- Reads audited. The default regression fits a line with even errors, which suits neither counts nor a long tail.

INSERT INTO notes
WITH targets AS (SELECT y FROM audited WHERE feature = 1),
shape AS (
    SELECT bool_and(y = floor(y)) AS is_whole, ($target_range).lowest AS lowest,
           avg(((y - middle) / spread) ** 3) AS skewness, count(*) AS n
    FROM targets, (SELECT avg(y) AS middle, nullif(stddev_pop(y), 0) AS spread FROM targets)
)
SELECT if(is_whole AND lowest <= 5, 'counted_target', 'skewed_target') AS code, CASE
    WHEN code = 'counted_target' THEN format(
        '{} looks like counts, for which linear can predict less than 0. Try --model poisson, with --exposure if the '
        'rows differ in time or size at risk.', target)
    ELSE format('{} has a long tail (skewness {:.1f}), whose few large values sway linear. Try {}.', target, skewness,
                if(lowest > 0, '--model gamma, or --model linear:log_target=true', '--model tweedie')) END
FROM shape, task WHERE lowest >= 0 AND shape.n >= 30 AND skewness > if(is_whole AND lowest <= 5, 0.5, 1.5);
