-- --model auto. Reads features. Drops those of its models that do not suit the task, or whose splines would be
-- idle or too many, and numbers the rest again.

CREATE TABLE unsuited AS
SELECT model_no, model, suits = task AND numbers > 100 AS is_too_wide
FROM task, (
    SELECT model_no, count(*) FILTER (is_number AND position IN positions)
                     * (SELECT greatest(count(*) / 3, 1) FROM classes) AS numbers
    FROM models LEFT JOIN features ON true GROUP BY model_no
)
JOIN models USING (model_no)
WHERE is_optional AND (suits <> task OR settings.splines IS NOT NULL AND numbers NOT BETWEEN 1 AND 100);

INSERT INTO notes
SELECT 'model_left_out', format('Left out {}: its splines would be too many to fit quickly. --model can name it.', model)
FROM unsuited WHERE is_too_wide;

CREATE OR REPLACE TABLE models AS
SELECT * REPLACE ((row_number() OVER (ORDER BY model_no) - 1)::INTEGER AS model_no)
FROM models ANTI JOIN unsuited USING (model_no);
