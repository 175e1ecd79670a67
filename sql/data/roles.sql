-- Reads usable and columns.
-- Makes row_roles: each row's unit (its group's rank, or its own id), stratum, time, label end, key and exposure.
-- Refuses a row that lacks one of those or a weight.

SELECT refuse(format('--{} needs numbers{}, and column ''{}'' holds {}.', role,
                     if(role IN ('weight', 'exposure'), '', ' or dates'), name, if(kind = 'text', 'text', 'values of type ' || type)))
FROM (SELECT *, unnest(roles) AS role FROM columns)
WHERE role IN ('weight', 'exposure') AND kind <> 'number'
   OR role IN ('time', 'label-end') AND kind NOT IN ('number', 'date');

SELECT refuse('--time and --label-end must both be dates, or both be numbers.')
FROM columns WHERE 'time' IN roles OR 'label-end' IN roles HAVING count(DISTINCT kind) > 1;

-- Dates become nanoseconds, and whole numbers stay whole, since a double would make close times one.
CREATE MACRO role_text(role, otherwise) AS coalesce((
    SELECT CASE WHEN role IN ('group', 'key') THEN if(type LIKE '%INT%', 'v' || position, as_label)
                WHEN role IN ('weight', 'exposure') OR type IN ('VARCHAR', 'FLOAT', 'DOUBLE') OR type LIKE 'ENUM%'
                    THEN as_number
                WHEN kind = 'number' THEN 'v' || position
                ELSE format(if(type LIKE '%NS', 'epoch_ns(v{})::HUGEINT', '1000 * epoch_us(v{})::HUGEINT'), position)
           END
    FROM columns WHERE role IN roles), otherwise);

SET VARIABLE weight_sql = role_text('weight', '1::DOUBLE');
SET VARIABLE exposure_sql = role_text('exposure', '1::DOUBLE');
SET VARIABLE roles_sql = format(
    'SELECT id, {} AS grouped_by, {} AS time, {} AS label_end, {} AS row_key, {} AS w, {} AS exposure, {} AS stratum
     FROM usable',
    role_text('group', '0'), role_text('time', '0::DOUBLE'),
    role_text('label-end', role_text('time', '0::DOUBLE')), role_text('key', '0'), $weight_sql, $exposure_sql,
    $stratum_sql);
CREATE VIEW given_roles AS FROM query($roles_sql);

SELECT refuse(format('the {} column ''{}'' {} in {}. Correct it, or filter the row out in a .sql query.{}',
                     problem.role, name, problem.fault, whereabouts(id),
                     if(problem.role IN ('group', 'key'), not_na_advice(position), '')))
FROM (
    SELECT id, CASE
        WHEN grouped_by IS NULL THEN {role: 'group', fault: 'is missing'}
        WHEN time IS NULL THEN {role: 'time', fault: 'is missing'}
        WHEN label_end IS NULL THEN {role: 'label-end', fault: 'is missing'}
        WHEN label_end < time THEN {role: 'label-end', fault: 'is earlier than the row''s time'}
        WHEN row_key IS NULL THEN {role: 'key', fault: 'is missing'}
        WHEN exposure IS NULL THEN {role: 'exposure', fault: 'is missing'}
        WHEN exposure <= 0 THEN {role: 'exposure', fault: format('is {}, and not above 0,', label(exposure))}
        WHEN w IS NULL THEN {role: 'weight', fault: 'is missing'}
        ELSE {role: 'weight', fault: format('is negative ({})', label(w))} END AS problem
    FROM given_roles
    WHERE grouped_by IS NULL OR row_key IS NULL OR (label_end >= time AND w >= 0 AND exposure > 0) IS NOT true
    ORDER BY id LIMIT 1
)
JOIN columns ON problem.role IN roles;

CREATE TABLE group_values AS SELECT DISTINCT grouped_by AS value FROM given_roles;
CREATE TABLE groups AS SELECT rank AS unit, value FROM in_label_order('group_values');

CREATE TABLE row_roles AS
SELECT id, if($group IS NULL, id, unit) AS unit, stratum, time, label_end, row_key, exposure
FROM given_roles JOIN groups ON value = grouped_by;
