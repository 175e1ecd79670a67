-- Reads told and features. Makes overview, for a person.

CREATE TABLE overview AS
FROM (
    SELECT unnest(['data', 'task', 'features', 'splits', 'test', 'tuning', 'interval', 'saved']) AS item, unnest([
        rows_told, task_told,
        (SELECT coalesce(format('{:,}: {}', count(*), some_of(list(
            name || if(is_number, '', format(' ({})', counted(width, 'level'))) ORDER BY position))), 'none')
            FROM features),
        concat_ws(', ', 'seed ' || $seed,
            (SELECT 'stratified by ' || coalesce(nullif($stratify, 'none'),
                                                 if($classifying AND $stratify IS NULL, 'class', NULL))
             WHERE $key IS NULL AND EXISTS (FROM schemes WHERE kind IN ('kfold', 'holdout'))),
            format('{} of {} kept whole', counted($unit_count, 'group'), $group), 'in order of ' || $time,
            'tied to ' || $key),
        getvariable('test_description'),
        if($tuning, format('for {}, by {} inside each split''s training rows', coalesce(getvariable('tuning_metrics'), $headline),
                           $inner_spec ->> 'label'), NULL),
        interval_told,
        getvariable('saved_model')
    ]) AS value
    FROM told
)
WHERE value IS NOT NULL;
