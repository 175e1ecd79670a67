-- Reads usable, features and terms.
-- Makes cases, the rows as every later stage sees them: id, the target y (a number, or a class), the weight w,
-- the stratum, any exposure, x<feature> for each number, and c<feature> for each category: the term of the row's level.
-- If $in_lists, packed numbers stay in their list, where a gap may be NaN. case_lists has all features as one list, xs.

CREATE TYPE level_code AS ENUM (SELECT concat(feature, '=', level) FROM terms WHERE NOT is_number ORDER BY term);

SET VARIABLE case_items = format(
    'id, {} AS y, {} AS w, {} AS stratum{}', $y_sql, coalesce(getvariable('weight_sql'), '1::DOUBLE'), $stratum_sql,
    if($exposure IS NULL, '', concat(', ', getvariable('exposure_sql'), ' AS exposure')));
SET VARIABLE in_lists = $is_wide AND NOT $scores_in_sql;

CREATE TABLE feature_values AS
SELECT feature, slot, $in_lists AND slot IS NOT NULL AS is_packed,
       if(is_packed, as_number, if(is_number, 'x', 'c') || feature) AS name, if(is_number, as_number, format(
           '{} + enum_code(concat(''{}='', {})::level_code)::INTEGER', first_level, feature, as_label)) AS value
FROM features, (SELECT min(term) AS first_level FROM terms WHERE NOT is_number);

SET VARIABLE cases_sql = (
    SELECT format('SELECT {}, {} {} FROM usable', $case_items, if($in_lists, 'numbers,', ''),
                  select_list('{1}', feature, value || ' AS ' || name))
    FROM feature_values WHERE NOT is_packed
);

-- Looking up levels is worth doing once; numbers are read where they lie.
SET VARIABLE stores_cases = $has_levels AND $cluster IS NULL;
CREATE TABLE stored_cases AS FROM query(if($stores_cases, $cases_sql, 'SELECT 0'));
CREATE VIEW cases AS FROM query(if($stores_cases, 'FROM stored_cases', $cases_sql));

-- A glance is a hash of the target and a few features.
SET VARIABLE lists_sql = (
    SELECT format('SELECT id, y, [{}]::DOUBLE[] {} AS xs, hash({}) AS glance FROM cases',
        coalesce(string_agg(name, ', ' ORDER BY feature) FILTER (NOT is_packed), ''),
        concat('|| list_select(numbers, ''' || (list(slot) FILTER (is_packed))::VARCHAR || '''::INTEGER[])'),
        array_to_string(['y'] || coalesce(list(name ORDER BY feature)[:3], []), ', '))
    FROM feature_values
);
CREATE VIEW case_lists AS FROM query($lists_sql);

-- The rows that the schemes place. They carry their features only if SQL will fit or score them.
CREATE TABLE bare_cases AS FROM query(if($scores_in_sql, 'SELECT 0', format('SELECT {} FROM usable', $case_items)));
CREATE VIEW case_rows AS FROM query_table(if($scores_in_sql, 'cases', 'bare_cases'));

-- What shuffled splits keep the mix of, if anything.
SET VARIABLE strata = CASE
    WHEN $key IS NOT NULL OR $stratum_sql = '0' THEN NULL
    WHEN $classifying AND (SELECT coalesce($stratify_position, position) = position FROM columns WHERE 'target' IN roles)
        THEN 'class'
    ELSE 'column' END;
