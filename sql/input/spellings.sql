-- Reads source, $label_columns and $label_rule.
-- Makes respellings: each label that differs only in case or width from a more usual one, which it is to become.
-- With a saved model, the usual one is the one that it was trained on.

CREATE TABLE label_columns_read AS
SELECT unnest(from_json($label_columns,
    '[{"position": "INTEGER", "name": "VARCHAR", "is_target": "BOOLEAN", "asked_for": "BOOLEAN",
       "known": ["VARCHAR"]}]'), max_depth := 2);

CREATE MACRO folded(label) AS CASE WHEN strlen(label) = length(label) THEN lower(label) ELSE replace(
    lower(upper(nfc_normalize(translate(label, getvariable('other_widths'), getvariable('usual_widths'))))), 'ß', 'ss')
END;

SET VARIABLE spellings_sql = (
    SELECT format('SELECT position, label, count(*) AS n, min(id) AS first_id
                   FROM (SELECT id, unnest([{}]) AS position, unnest([{}]) AS label FROM source) GROUP BY ALL',
                  select_list('{0}', position), select_list('v{0}::VARCHAR', position))
    FROM label_columns_read
);

CREATE TABLE respellings AS
WITH found AS (
    FROM query($spellings_sql) JOIN label_columns_read USING (position) WHERE label <> ''
    WINDOW whole_column AS (PARTITION BY position)
    QUALIFY asked_for OR NOT is_free_text(count(*) OVER whole_column, sum(n) OVER whole_column)
                         AND max(n) OVER whole_column > 1
),
usual_spellings AS (
    SELECT position, folded(label) AS key, arg_max(label, (n, -first_id)) AS usual
    FROM found WHERE known IS NULL GROUP BY ALL
    UNION ALL
    SELECT position, folded(label) AS key, min(label)
    FROM (SELECT position, unnest(known) AS label FROM label_columns_read) GROUP BY position, key HAVING count(*) = 1
),
-- Among many longer labels, NW and nw are one answer typed in two ways. Elsewhere they may be two codes.
worded_columns AS (
    SELECT position
    FROM (SELECT position, label FROM found UNION SELECT position, unnest(known) FROM label_columns_read)
    GROUP BY position HAVING count(*) > 20 AND count_if(regexp_matches(label, '\pL.*\pL.*\pL')) > count(*) / 2
)
SELECT position, name, is_target, label, usual, n, first_id, key, key IN ('yes', 'no', 'true', 'false') AS is_answer,
       NOT is_answer AND len(regexp_extract_all(key, '\pL')) IN (1, 2) AND position NOT IN (FROM worded_columns)
           AS is_short_code
FROM (SELECT *, folded(label) AS key FROM found) JOIN usual_spellings USING (position, key)
WHERE label <> usual AND ($label_rule <> 'exact' OR is_answer);
