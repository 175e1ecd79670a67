-- Two rows miss by 1 and 3. SciPy's t with one degree of freedom is 12.706.
CREATE TABLE examples(headline, test_weight, method) AS VALUES
    ('mae', 2, 't over the test rows'), ('mae', 1.5, 'none'), ('accuracy', 2, 'Wilson over the test rows');
CREATE TABLE example AS FROM this_example();

SET VARIABLE headline = (SELECT headline FROM example);
SET VARIABLE judge = {formula: 'miss'};
CREATE TABLE uncertainty AS SELECT 's' AS scheme, 'row' AS cut_by;
CREATE TABLE held_out AS SELECT 1 AS fit, 1 AS w, unnest([1, 3]) AS miss;
CREATE TABLE fit_losses AS
SELECT 1 AS fit, 's' AS scheme, 'm' AS model, test_weight, if(headline = 'mae', 2, -0.5)::DOUBLE AS loss FROM example;
CREATE TABLE intervals AS SELECT scheme, model, 0::DOUBLE AS best_loss, 0::DOUBLE AS worst_loss, 'none' AS interval_method FROM fit_losses;
