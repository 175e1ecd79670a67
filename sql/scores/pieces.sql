-- Reads held_out and uncertainty. Cuts the test rows of a scheme with too few splits into pieces that are close to
-- independent, and replaces pieces: eight stretches of time, or up to twenty random parts of the rows or groups.

-- A part should hold five rows of the smallest class.
CREATE TABLE cut_schemes AS
SELECT scheme, least(20, greatest(4, n_test * (SELECT min(nullif(n, 0)) / sum(n) FROM classes) / 5))::INTEGER AS parts
FROM uncertainty JOIN headlines USING (scheme) WHERE cut_by IS NOT NULL AND model_no = 0;

CREATE VIEW cut_rows AS
SELECT pool, scheme, parts, held_out.* FROM held_out JOIN pools USING (fit) JOIN cut_schemes USING (scheme);

CREATE TABLE stretches_of_time AS
SELECT scheme, time, ntile(8) OVER (PARTITION BY scheme ORDER BY time) AS piece
FROM query(if($time IS NULL, 'SELECT scheme, 0 AS time FROM cut_schemes',
              'SELECT DISTINCT scheme, time FROM cut_rows JOIN row_roles USING (id)'));

CREATE VIEW cut_piece_rows AS
FROM query(format('SELECT 32 * pool + {} AS scope, fit, id, w, y, prediction, p, s FROM cut_rows {}',
    CASE WHEN $time IS NOT NULL THEN 'piece' WHEN $group IS NOT NULL THEN 'unit % 20' ELSE 'fingerprint(id) % parts' END,
    CASE WHEN $time IS NOT NULL THEN 'JOIN row_roles USING (id) JOIN stretches_of_time USING (scheme, time)'
         WHEN $group IS NOT NULL THEN 'JOIN row_roles USING (id)' ELSE '' END));

-- Random parts of unweighted rows differ in size only by chance, so they count equally.
CREATE TABLE cut_pieces AS
SELECT scheme, model, scope - 32 * pool AS piece, coalesce(sizes.weight, 1) AS weight, loss_of(score) AS loss
FROM query(scoring_sql($judge, 'FROM cut_piece_rows')) JOIN headlines ON pool = floor(scope / 32)
LEFT JOIN (
    SELECT scope, sum(w) AS weight FROM cut_piece_rows WHERE coalesce($time, $group, $weight) IS NOT NULL GROUP BY scope
) AS sizes USING (scope);

UPDATE uncertainty SET all_count = pieces, df = pieces - 1, t = t_95(pieces - 1), inflation = 1 / pieces
FROM (SELECT scheme, count(DISTINCT piece) AS pieces FROM cut_pieces WHERE weight > 0 GROUP BY scheme) AS cut
WHERE cut.scheme = uncertainty.scheme;

INSERT INTO cut_pieces FROM pieces ANTI JOIN cut_schemes USING (scheme);
CREATE OR REPLACE VIEW pieces AS FROM cut_pieces;
