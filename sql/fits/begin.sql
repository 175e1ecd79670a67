-- Reads new_fits. Adds them to fit_list, and refuses a job that would take hours.

SELECT refuse(format('this run solves {} of up to {} each, which is past the limit of 1e14 steps. '
                     'Use fewer splits, candidates or features.', counted(count(*), 'fit'), counted(max(size), 'term')))
FROM (
    SELECT least(len(features) * ($term_count - 1) / (SELECT count(*) FROM features), (SELECT n FROM task)) AS size
    FROM new_fits WHERE kind NOT IN ('sql', 'estimator')
)
HAVING sum(size ** 3) > 1e14;

INSERT INTO fit_list FROM new_fits;
SET VARIABLE model_kinds = (SELECT coalesce(list(DISTINCT kind), []) FROM new_fits);
