-- Reads report_errors. Makes report_points (a sample of the predictions), report_trend (the residuals' mean and
-- spread as the prediction grows), report_histogram (of the residuals) and report_worst (the largest misses).

CREATE TABLE report_residuals AS SELECT split, id, w, y, prediction, err FROM report_errors;

-- A row's chance of being drawn grows with its weight (Efraimidis and Spirakis).
CREATE TABLE report_points AS
SELECT y, prediction, err FROM report_residuals
ORDER BY -ln(report_chance(id + split * 1000003::BIGINT)) / w, split, id LIMIT 800;

-- Ten bins of about equal weight. Equal predictions share a bin.
CREATE TABLE report_trend AS
WITH distinct_predictions AS (
    SELECT prediction, sum(w) AS weight FROM report_residuals GROUP BY prediction
),
binned AS MATERIALIZED (
    FROM report_residuals JOIN (
        SELECT prediction,
               floor(10 * (sum(weight) OVER (ORDER BY prediction) - weight / 2) / sum(weight) OVER ()) AS bin
        FROM distinct_predictions
    ) USING (prediction)
)
SELECT bin, sum(w) AS weight, weighted_avg(prediction, w) AS prediction, any_value(mean) AS err,
       sqrt(weighted_avg(pow(binned.err - mean, 2), w)) AS sd
FROM binned JOIN (SELECT bin, weighted_avg(err, w) AS mean FROM binned GROUP BY bin) USING (bin)
GROUP BY bin ORDER BY bin;

CREATE TABLE report_histogram AS
WITH extent AS (
    SELECT min(err) AS lowest, least(ceil(sqrt(count(*))), 40) AS bins, sum(w) AS total,
           coalesce(nullif(max(err) - lowest, 0), 1) / bins AS width
    FROM report_residuals
)
SELECT lowest + width * least(floor((err - lowest) / width), bins - 1) AS start, width, sum(w / total) AS share
FROM report_residuals, extent GROUP BY ALL ORDER BY start;

-- A row that is tested several times appears once, with its worst prediction.
CREATE TABLE report_worst AS
SELECT id, y AS actual, arg_max(prediction, (abs(err), err)) AS predicted, y - predicted AS residual
FROM report_residuals GROUP BY id, y ORDER BY abs(residual) DESC, id LIMIT 8;
