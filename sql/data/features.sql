-- Reads columns and labels.
-- Makes features (the columns that models may use) and terms (what gets a coefficient).
--
-- Term 0 is the target. A number is one term, numbered like its feature. A category is one term a level.

-- Where terms outnumber rows, the rows' products are solved instead.
-- Boosting and models that take raw columns need no indicator for a level.
SET VARIABLE max_terms = (
    SELECT CASE WHEN NOT EXISTS (FROM prepared_models) THEN 100_000 WHEN max(n) <= 2500 THEN 20_000 ELSE 2500 END
    FROM columns
);

CREATE TABLE offered_columns AS
SELECT *, kind = 'number' AND NOT categorical AS is_number, CASE
    WHEN $raw_only AND listed AND (kind IN ('date', 'other') OR different > 100) AND NOT is_number THEN 'unencoded'
    WHEN listed OR categorical THEN NULL
    WHEN kind = 'date' OR is_dated THEN 'date'
    WHEN kind = 'other' THEN 'unsupported_type'
    WHEN present = 0 THEN 'empty_column'
    WHEN position IN getvariable('code_columns')::INTEGER[] AND kind = 'text' AND NOT named_like_id THEN 'free_text'
    WHEN different = n AND (kind = 'text' OR named_like_index) OR kind = 'number' AND named_like_id OR is_unnamed
        THEN 'identifier'
    WHEN kind = 'text' AND is_free_text(different, present) THEN 'free_text'
END AS left_out,
-- A model with prepare=false gets these beside the features. A text that differs in every row may be no identifier.
coalesce(left_out <> 'empty_column', false)
    AND NOT (left_out = 'identifier' AND (named_like_id OR named_like_index OR is_unnamed))
    AND position IN (SELECT unnest(positions) FROM models WHERE (settings ->> 'prepare') = 'false') AS is_raw_input
FROM columns WHERE offered;

SELECT refuse(format('the feature ''{}'' holds values of type {}, which a model cannot use. '
                     'Derive numbers from it in a .sql query, or name it in --categorical.', name, type))
FROM offered_columns WHERE left_out IS NULL AND NOT categorical AND kind IN ('date', 'other');

INSERT INTO notes
SELECT left_out, format('Left out {}: {}.', some_of(list(if(name = '', '(unnamed)', name) ORDER BY position)),
    CASE left_out
        WHEN 'date' THEN 'a date or time is not a feature'
        WHEN 'unsupported_type' THEN 'not a number, text or boolean'
        WHEN 'empty_column' THEN 'empty in every row'
        WHEN 'identifier' THEN 'an identifier or a saved index. --features can name it'
        ELSE format('free text or codes, with up to {:,} different values. --categorical can name it',
                    max(different))
    END)
FROM offered_columns
WHERE left_out <> 'unencoded' AND EXISTS (FROM models WHERE kind <> 'sql') AND NOT ($raw_only AND is_raw_input)
GROUP BY left_out ORDER BY min(position);

INSERT INTO notes
SELECT 'role', format('Left out {}: it gives {}, so it is not a feature.', name,
                      array_to_string([if(role = 'scheme', 'the folds', 'each row''s ' || role) FOR role IN roles],
                                      ' and '))
FROM columns WHERE roles <> [] AND 'target' NOT IN roles AND NOT offered AND $features IS NULL ORDER BY position;

CREATE TABLE features AS
SELECT row_number() OVER (ORDER BY NOT is_number, position)::INTEGER AS feature,
       position, slot, name, is_number, has_gaps, as_number, as_label,
       if(is_number, 1, different + has_gaps::INTEGER) AS width
FROM offered_columns WHERE left_out IS NULL;

SELECT refuse(format('the features make {:,} model terms, and the limit is {:,}. The widest is ''{}'', with {:,}. '
                     'Leave some out with --exclude or --features.',
                     sum(width)::BIGINT, $max_terms, arg_max(name, width), max(width)))
FROM features HAVING sum(width) > $max_terms;

SELECT refuse(concat('no column is left to predict from. ', (SELECT string_agg(message, ' ') || ' ' FROM notes),
                     'Name the features with --features, or use --model mean.'))
FROM models
WHERE kind NOT IN ('mean', 'sql') AND NOT EXISTS (FROM features)
  AND NOT ($raw_only AND EXISTS (FROM offered_columns WHERE is_raw_input));

CREATE TABLE terms AS
WITH each_term AS (
    SELECT feature, NULL AS level FROM features WHERE is_number
    UNION ALL
    SELECT feature, label FROM labels JOIN features USING (position) WHERE NOT is_number
)
SELECT row_number() OVER (ORDER BY feature, try_cast(level AS DOUBLE), level)::INTEGER AS term, feature,
       if(is_number, name, name || '=' || coalesce(level, '(missing)')) AS name,
       is_number, is_number AND has_gaps AS has_gaps, level, 1 AS power
FROM each_term JOIN features USING (feature)
UNION ALL
SELECT 0, NULL, target, true, false, NULL, 1 FROM task;
