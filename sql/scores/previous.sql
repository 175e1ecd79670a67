-- --time, in a regression. Reads series_rows and held_out. Makes previous_losses, and adds the pooled one to headlines.
--
-- A row is predicted by the latest earlier target of its series, or by that rate times its own exposure. A series'
-- first row has none, so a model is compared on the other rows. Only the rows of --test, whose ids are negative, see
-- that file's earlier targets.

CREATE TABLE previous_values AS
WITH rates AS (
    SELECT series, time, ratio(sum(w * y), sum(w * exposure)) AS rate,
           ratio(sum(w * y) FILTER (id >= 0), sum(w * exposure) FILTER (id >= 0)) AS data_rate
    FROM series_rows GROUP BY series, time
)
SELECT id, exposure * if(id >= 0, previous_data_rate, previous_rate) AS previous
FROM series_rows JOIN (
    SELECT series, time, lag(rate IGNORE NULLS) OVER earlier AS previous_rate,
           lag(data_rate IGNORE NULLS) OVER earlier AS previous_data_rate
    FROM rates WINDOW earlier AS (PARTITION BY series ORDER BY time)
) USING (series, time)
WHERE previous IS NOT NULL;

CREATE VIEW matched_rows AS FROM held_out SEMI JOIN previous_values USING (id);
CREATE VIEW previous_rows AS SELECT held_out.* REPLACE (previous AS prediction) FROM held_out JOIN previous_values USING (id);

-- With a gap or --label-end, the previous value is not known when the prediction is made.
CREATE TABLE previous_losses AS
SELECT scheme, model, own.weight, own.loss, own.pooled_loss, previous.loss AS previous_loss,
       previous.pooled_loss AS pooled_previous, coalesce(settings ->> 'gap', '0') = '0' AND $label_end IS NULL AS is_known
FROM losses_of('matched_rows', 'pools') AS own JOIN losses_of('previous_rows', 'pools') AS previous USING (fit)
JOIN scored_fits USING (fit) JOIN (SELECT scheme_no, settings FROM schemes) USING (scheme_no);

UPDATE headlines SET previous_loss = pooled_previous
FROM (SELECT scheme, any_value(pooled_previous) AS pooled_previous FROM previous_losses GROUP BY scheme) AS previous
WHERE previous.scheme = headlines.scheme;
