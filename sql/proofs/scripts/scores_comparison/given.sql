-- Each model's losses exceed the best's by gap - spread, gap and gap + spread, so its standard error is spread.
CREATE TABLE described(rank, model, gap, spread, known_p, known_conclusion) AS VALUES
    (1, 'best', 0::DOUBLE, 0::DOUBLE, NULL::DOUBLE, 'best'),
    (2, 'equal but for rounding', 5e-9, 0, 1, 'no clear difference'),
    (3, 'always a little worse', 2 ** -26, 0, 0, 'worse'),
    (4, 't = 4', 0.4, 0.1, 0.05719095841793663, 'no clear difference'),   -- SciPy's p, with two degrees of freedom
    (5, 't = 5', 0.5, 0.1, 0.03774955135062372, 'worse'),
    (6, 'wild', 0.4, 0.1, 0.05719095841793663, 'unstable');

SET VARIABLE headline = 'mse';
SET VARIABLE judge = {sign: 1};
CREATE MACRO score_of(loss) AS loss;
CREATE TABLE unstable_fits AS SELECT 'folds' AS scheme, 'wild' AS model;
CREATE TABLE headlines AS SELECT 0 AS scheme_no, 'folds' AS scheme, model, rank, 1000 + gap AS pooled_loss FROM described;
CREATE TABLE uncertainty AS SELECT 'folds' AS scheme, 1 AS inflation, 2 AS df, 4.302652729749462 AS t;
CREATE TABLE pieces AS
SELECT 'folds' AS scheme, model, split AS piece, 1 AS weight, 1000 + gap + (split - 1) * spread AS loss
FROM described, range(3) AS each(split);
