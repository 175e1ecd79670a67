-- Reads pieces, held_out and headlines. Replaces pieces, for a headline that is a ratio of sums, such as F1 or R^2.
--
-- Where pieces differ in weight by over a tenth, or some have no score, the pooled score is no mean of theirs. Each then
-- stands for the jackknife's pseudo-value J L - (J - 1) L_j, where L_j is the pooled loss without piece j.

CREATE TABLE uneven_schemes AS
SELECT scheme, any_value(cut_by) AS cut_by FROM pieces JOIN uncertainty USING (scheme)
WHERE weight > 0 AND inflation IS NOT NULL
GROUP BY scheme HAVING max(weight) > 1.1 * min(weight) OR count(loss) < count(*);

-- pieces.sql has made this if some scheme is cut.
CREATE VIEW IF NOT EXISTS cut_piece_rows AS SELECT 0 AS scope, * FROM held_out WHERE false;

CREATE VIEW uneven_rows AS
SELECT pool, piece, w, y, prediction
FROM (
    SELECT fit, split AS piece, false AS is_cut, w, y, prediction FROM held_out JOIN scored_fits USING (fit)
    UNION ALL
    SELECT fit, scope & 31, true, w, y, prediction FROM cut_piece_rows
)
JOIN pools USING (fit) JOIN uneven_schemes USING (scheme) WHERE w > 0 AND is_cut = (cut_by IS NOT NULL);

-- The rows outside each piece, as tallies of classes.
CREATE VIEW remaining_tallies AS
WITH tallied AS (SELECT pool, piece, y, prediction, sum(w) AS weight FROM uneven_rows GROUP BY ALL)
SELECT {pool: pool, piece: piece} AS scope, y, prediction, total - coalesce(weight, 0) AS weight
FROM (SELECT pool, y, prediction, sum(weight) AS total FROM tallied GROUP BY ALL)
JOIN (SELECT DISTINCT pool, piece FROM tallied) USING (pool) LEFT JOIN tallied USING (pool, piece, y, prediction);

CREATE VIEW remaining_r2 AS
WITH sums AS (
    SELECT pool, piece, sum(w) AS weight, sum(w * (y - centre)) AS total, sum(w * pow(y - centre, 2)) AS squares,
           sum(w * pow(y - prediction, 2)) AS squared_error
    FROM uneven_rows JOIN (SELECT pool, weighted_avg(y, w) AS centre FROM uneven_rows GROUP BY pool) USING (pool)
    GROUP BY pool, piece
)
SELECT {pool: pool, piece: piece} AS scope,
       1 - ratio(sum(squared_error) OVER rest,
                 sum(squares) OVER rest - pow(sum(total) OVER rest, 2) / sum(weight) OVER rest) AS r2
FROM sums WINDOW rest AS (PARTITION BY pool ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING EXCLUDE CURRENT ROW);

CREATE VIEW remaining_class_scores AS FROM query(if($classifying, 'FROM class_scores_of(''remaining_tallies'')', 'SELECT 0'));

CREATE TABLE jackknifed_pieces AS
FROM pieces ANTI JOIN uneven_schemes USING (scheme)
UNION ALL
SELECT scheme, model, scope.piece, 1, pooled_loss + (count(*) OVER (PARTITION BY pool) - 1) * (pooled_loss - loss_of(score))
FROM (
    SELECT scope, COLUMNS([$headline]) AS score
    FROM query(if($classifying, 'FROM class_averages_of(''remaining_class_scores'')', 'FROM remaining_r2'))
)
JOIN headlines ON pool = scope.pool;

CREATE OR REPLACE VIEW pieces AS FROM jackknifed_pieces;
