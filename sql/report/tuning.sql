-- Reads named_trials and report_best. Makes, for the first scheme, report_candidates (each setting's inner score over
-- the splits, and how often it won) and report_steps (the best inner score at each step of a stepwise selection).

-- Each split finds a threshold of its own for a setting, which is still one candidate.
CREATE TABLE report_trials AS
SELECT * REPLACE (regexp_replace(candidate, ',threshold=[^,]*|^threshold=[^,]*,', '') AS candidate)
FROM named_trials JOIN (SELECT metric, sign FROM metrics) USING (metric) SEMI JOIN report_best USING (scheme) WHERE isfinite(score);

-- The 15 that won most often or scored best, in the order that they were tried.
CREATE TABLE report_candidates AS
SELECT model, candidate, avg(score) AS score, stddev_samp(score) AS sd, count_if(chosen)::BIGINT AS wins,
       count(*) OVER (PARTITION BY model) AS candidates
FROM report_trials WHERE NOT stepwise GROUP BY model, candidate
QUALIFY row_number() OVER (PARTITION BY model ORDER BY wins DESC, avg(sign * report_trials.score), min(place)) <= 15
ORDER BY min(place);

CREATE TABLE report_steps AS
SELECT model, step, avg(best) AS score, stddev_samp(best) AS sd
FROM (SELECT model, split, step, arg_min(score, sign * score) AS best FROM report_trials WHERE stepwise GROUP BY ALL)
GROUP BY model, step ORDER BY model, step;
