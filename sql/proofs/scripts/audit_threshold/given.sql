CREATE TABLE examples(costs, kind, decides, log_loss, told) AS VALUES
    ([1, 4], 'logistic', false, 0.5, 'about 0.2. Add threshold=auto'), ([1, 4], 'given', false, 0.5, 'Add --threshold'),
    ([2, 2], 'logistic', false, 0.5, NULL), ([1, 4], 'logistic', true, 0.5, NULL), ([1, 4], 'given', false, NULL, NULL),
    ([1, 4], 'mean', false, 0.5, NULL);
SET VARIABLE costs = (SELECT costs FROM this_example());
CREATE TABLE models AS SELECT 0 AS model_no, 'm' AS model, kind, decides, '{}'::JSON AS settings FROM this_example();
CREATE TABLE split_scores AS SELECT 'm' AS model, log_loss FROM this_example();
