-- Reads audited. Makes audited_features, by which the notes that follow choose their suspects.

CREATE TABLE audited_features AS
SELECT feature, is_number, count(*) AS n, count(x) AS present, min(x) AS lowest, max(x) AS highest,
       abs(corr(x, y)) AS tie,
       arg_min(y, x) IN (min(y) FILTER (x IS NOT NULL), max(y) FILTER (x IS NOT NULL)) AS starts_at_an_extreme
FROM audited JOIN features USING (feature) GROUP BY feature, is_number;

-- A number that follows a regression's target is close to a line in it, or has its extremes where the target does.
CREATE TABLE leak_suspects AS
SELECT feature FROM audited_features WHERE $classifying OR NOT is_number OR tie > 0.9 OR starts_at_an_extreme;

CREATE MACRO could_be_code(x) AS CASE WHEN x < 0 AND x = round(x, 2) OR x >= 99 THEN regexp_full_match(x::VARCHAR,
    '(-?(9{2,}[789]?(\.9+)?|7{2,}|8{2,})|-9\.9+|-[1-9]0*|-32768|32767|65535)(\.0)?') END IS true;

-- Feature 0 is the target.
CREATE TABLE code_suspects AS
SELECT feature FROM (
    SELECT feature, unnest([lowest, highest]) AS x FROM audited_features WHERE is_number
    UNION ALL
    SELECT 0, unnest([min(y), max(y)]) FROM audited WHERE NOT $classifying
)
WHERE could_be_code(x);
