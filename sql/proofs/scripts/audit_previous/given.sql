-- Two splits gain 1 more and 1 less than the whole, so the standard error is 1.
CREATE TABLE examples(gain, kind, is_known, unmatched_loss, told) AS VALUES
    (2, 'linear', true, 0, 'mse 8, against 10, a gain that chance could give.'),
    (2.1, 'linear', true, 0, NULL),
    (0, 'linear', true, 0, 'mse 10, against 10.'),
    (0, 'linear', true, -5, 'mse 10, against 10 on the rows that have one.'),
    (0, 'linear', false, 0, NULL),
    (0, 'mean', true, 0, NULL);
CREATE TABLE example AS FROM this_example();

SET VARIABLE headline = 'mse';
CREATE MACRO score_of(loss) AS loss::DOUBLE;
CREATE TABLE models AS SELECT 'm' AS model, kind FROM example;
CREATE TABLE headlines AS
SELECT 0 AS scheme_no, 's' AS scheme, 0 AS model_no, 'm' AS model, 10 - gain + unmatched_loss AS pooled_loss FROM example;
CREATE TABLE previous_losses AS
SELECT 's' AS scheme, 'm' AS model, 1 AS weight, 7 + 6 * range AS previous_loss, previous_loss - gain + 2 * range - 1 AS loss,
       10 - gain AS pooled_loss, 10 AS pooled_previous, is_known
FROM example, range(2);
