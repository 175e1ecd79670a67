-- Reads winner, held_out and error_units. From up to 200,000 held-out errors of a regression, makes error_scales, the
-- mean absolute error as the prediction grows, and error_quantiles, those of the errors divided by that scale: for all
-- rows (bin 0), and where they are many, for each quarter or eighth of the predictions.

CREATE TABLE held_errors AS
WITH sampled AS (
    SELECT id, unit, w, prediction, format('{:.8e}', prediction)::DOUBLE AS rounded, y - prediction AS error
    FROM held_out SEMI JOIN (FROM pools SEMI JOIN winner USING (pool)) USING (fit) JOIN error_units USING (id)
    WHERE w > 0
      AND fingerprint(id) < (SELECT 200_000 / n_test * 4294967296 FROM headlines SEMI JOIN winner USING (pool))
)
SELECT *, (sum(w) OVER (ORDER BY rounded) - sum(w) OVER (PARTITION BY rounded)) / sum(w) OVER () + 1e-9 AS share_below,
       (rank() OVER (ORDER BY rounded) - 1) / count(*) OVER () AS rows_below,
       sum(w) OVER (ORDER BY error) / sum(w) OVER () - 0.5 AS error_rank
FROM sampled;

-- Kish's effective sample size, (sum w)^2 / sum w^2. A row that is tested several times counts once.
CREATE MACRO kish_size(w) AS round(pow(sum(w), 2) / sum(w * w), 6);

-- Errors within a group are alike in level and in spread. For a statistic u of each, the effective sample size is
-- var(u) over the cluster-robust variance of its mean. Under ten groups cannot estimate that, and count as one row each.
CREATE TABLE error_sample AS
WITH by_row AS (SELECT avg(w) AS w FROM held_errors GROUP BY id),
centred AS (
    SELECT statistic, unit, w, u - sum(w * u) OVER one / sum(w) OVER one AS u
    FROM (SELECT unit, w, unnest([1, 2]) AS statistic, unnest([error_rank, abs(error_rank)]) AS u FROM held_errors)
    WHERE $group IS NOT NULL WINDOW one AS (PARTITION BY statistic)
),
by_group AS (
    SELECT statistic, sum(w) AS w, sum(w * u) AS total, sum(w * u * u) AS squares FROM centred GROUP BY statistic, unit
),
clustered AS (
    SELECT least(ratio(sum(squares) * sum(w), sum(total * total)) * (count(*) - 1) / count(*),
                 if(count(*) < 10, count(*), NULL)) AS size
    FROM by_group GROUP BY statistic
)
SELECT count(*) AS count, greatest(least(count(*), min(size)), 1) AS independent_count,
       least(kish_size(w), independent_count) AS effective_count
FROM by_row, (SELECT min(size) AS size FROM clustered);

-- A line joins the means of bins of equal count, and goes on to the extreme predictions, down to half its last size.
-- Any scale gives valid quantiles, so it ignores the weights, which would only make it noisier.
CREATE TABLE error_scales AS
WITH means AS (
    SELECT avg(prediction) AS middle, min(prediction) AS lowest, max(prediction) AS highest,
           greatest(avg(abs(error)), (SELECT 1e-6 * avg(abs(error)) FROM held_errors), 1e-300) AS scale
    FROM held_errors, error_sample
    GROUP BY floor(rows_below * least(greatest(floor(sqrt(independent_count / 30)), 1), 20))
),
ends AS (
    SELECT *, CASE WHEN lag(scale) OVER up IS NULL THEN lowest WHEN lead(scale) OVER up IS NULL THEN highest END AS far,
           ratio(scale - coalesce(lag(scale) OVER up, lead(scale) OVER up),
                 middle - coalesce(lag(middle) OVER up, lead(middle) OVER up)) AS slope
    FROM means WINDOW up AS (ORDER BY middle)
),
knots AS (
    SELECT middle, scale FROM means
    UNION ALL
    SELECT far, greatest(scale + slope * (far - middle), scale / 2) FROM ends WHERE far + slope IS NOT NULL
)
SELECT list(middle ORDER BY middle) AS predictions, list(scale ORDER BY middle) AS scales
FROM (SELECT middle, max(scale) AS scale FROM knots GROUP BY middle);

-- Bias and skew change with the prediction too, which one scale cannot follow (Mondrian conformal prediction).
CREATE TABLE error_quantiles AS
WITH scaled AS (
    SELECT id, w, prediction, error / interpolated(prediction, predictions, scales) AS size, unnest(CASE
        WHEN effective_count < 200 THEN [0]
        ELSE [0, 1 + floor(share_below * if(effective_count < 8000, 4, 8))::INTEGER] END) AS bin
    FROM held_errors, error_scales, error_sample
),
bins AS (
    SELECT bin, min(start) AS start, count(*) AS count, least(count(*), if(bin = 0, 1000, 400)) AS quantile_count,
           least(kish_size(w), round(count(*) * (SELECT effective_count / count FROM error_sample), 6)) AS effective_count
    FROM (SELECT bin, min(prediction) AS start, avg(w) AS w FROM scaled GROUP BY bin, id) GROUP BY bin
),
cumulative AS (
    SELECT bin, size, 1e-6 + quantile_count * sum(w) OVER (PARTITION BY bin ORDER BY size)
                                            / sum(w) OVER (PARTITION BY bin) AS reach
    FROM scaled JOIN bins USING (bin)
)
SELECT ranks.bin, start, count, effective_count, list(size ORDER BY rank) AS quantiles
FROM (SELECT *, unnest(range(1, quantile_count + 1))::DOUBLE AS rank FROM bins) AS ranks
ASOF JOIN cumulative ON ranks.bin = cumulative.bin AND rank <= reach GROUP BY ALL;
