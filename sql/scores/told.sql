-- Reads task, classes and result. Makes told: the lines that every overview has.

CREATE VIEW told AS
SELECT format('{}: {} used of {:,}', $input_name, counted(n, 'row'), input_rows) AS rows_told,
       concat(task, ' of ', target, (
           SELECT format(', {}: {}', counted(count(*), 'class'), some_of(list(
               format('{} ({:,}{})', label, n, if(is_positive, ', positive', '')) ORDER BY class)))
           FROM classes HAVING $classifying), ', weighted by ' || $weight,
           ', per unit of ' || getvariable('exposure'), ', in series by ' || getvariable('series_names')) AS task_told,
       (SELECT '95%, ' || string_agg(DISTINCT interval_method, '; ' ORDER BY interval_method) FROM result
        WHERE low IS NOT NULL) AS interval_told
FROM task;
