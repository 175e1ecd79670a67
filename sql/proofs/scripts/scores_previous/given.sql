-- Series a has the rates 2 and 1.75, and skips a time. Series b is new. Row -1 is of the test file, and is not seen by row 1.
CREATE TABLE series_rows(id, series, time, w, y, exposure) AS VALUES
    (0, 'a', 1, 3, 10, 5), (1, 'a', 4, 1, 7, 4), (2, 'b', 3, 1, 50, 1), (-1, 'a', 2, 1, 9, 1), (-2, 'a', 5, 1, 4, 2);
CREATE TABLE schemes(scheme_no, scheme, settings) AS VALUES (0, 'forward', '{"gap": 1}'::JSON), (1, 'test', '{}');
CREATE TABLE scored_fits AS SELECT scheme_no AS fit, scheme_no, scheme, 'm' AS model FROM schemes;
CREATE TABLE pools AS SELECT fit FROM scored_fits;
CREATE TABLE held_out AS SELECT (id < 0)::INTEGER AS fit, id, w, y, 0::DOUBLE AS prediction FROM series_rows WHERE id <> 0;
CREATE TABLE headlines AS SELECT scheme, NULL::DOUBLE AS previous_loss FROM schemes;
SET VARIABLE label_end = NULL;
CREATE MACRO losses_of(rows, pools) AS TABLE
SELECT fit, sum(w) AS weight, avg(abs(y - prediction)) AS loss, loss AS pooled_loss FROM query_table(rows) GROUP BY fit;
