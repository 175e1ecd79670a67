-- Reads distinct_cells (position, cell, n, first_id): each distinct cell of the columns that were read as text.
-- Makes text_columns: the facts from which arcform/cv/inputs/text_types.py chooses each column's type.

-- PC 17599, A/5 21171, C536379 or 85123A, but not About 30, USD 100 or 12 kg.
CREATE MACRO is_code(text) AS
    regexp_matches(text, '^[A-Z].*\d|[a-zA-Z]\d|^\d{4,}[A-Z]$')
    AND NOT regexp_matches(text, '^([A-Z][a-z]+\.? |USD|EUR|GBP|CHF|JPY|INR|CNY|CAD|AUD|Rs|R\$)');

CREATE TABLE text_columns AS
WITH present_values AS (
    SELECT *, bool_and(text IS NOT DISTINCT FROM cell) OVER whole_column AS is_clean,
           bool_or(CASE WHEN text IS NULL THEN is_kept(cell) END) OVER whole_column IS true AS keeps_some
    FROM (SELECT *, cell_text(cell) AS text FROM distinct_cells)
    WINDOW whole_column AS (PARTITION BY position)
    QUALIFY text IS NOT NULL
),
value_facts AS (
    SELECT *, is_number(text, '\.', ',') AS with_point, is_number(text, ',', '\.') AS with_comma,
           with_point OR with_comma AS numeric, regexp_full_match(text, '\d+') AS is_digits,
           regexp_full_match(text, '0\d+') AS has_leading_zero,
           if(numeric, false, is_code(text)) AS is_coded,
           -- 1B or 2-a, but not 5k or 3M, which are amounts.
           regexp_full_match(text, '(?i)\d+-?[a-jln-z]') AS has_letter_suffix,
           regexp_full_match(text, '\d+(\+|more)') AS is_open_ended,
           regexp_full_match(text, '[-+−(]?([$€£¥] ?-?\d[\d., ]*|\d[\d., ]*[%$€£¥])\)?') AS has_symbol,
           nullif(regexp_extract(text, '^[-+]?\d[\d.,]* ?([a-zA-Z[:^ascii:]][\w/.[:^ascii:]]{0,9})$', 1), '') AS unit
    FROM present_values
)
SELECT position, any_value(is_clean) AS is_clean,
       count(DISTINCT lower(text)) < count(*) OR bool_or(keeps_some OR strlen(text) > length(text)) AS may_fold,
       bool_and(lower(text) IN ('true', 'false') AND NOT keeps_some) AS is_boolean,
       bool_and(regexp_full_match(text, '-?\d{1,38}')) AND max(length(text)) > 15 AS is_long_integer,
       is_free_text(count(*), sum(n)) OR count(*) = sum(n) AS has_many_values,
       -- Mostly numbers, by rows or by distinct values.
       sum(n * (numeric OR has_symbol)::INTEGER) >= sum(n) / 2
           OR count_if(numeric) > 2 * count_if(NOT numeric)
           -- Measurements with their unit, which would otherwise become a level each.
           OR count(unit) > greatest(20, 0.9 * count(*)) AND count(DISTINCT unit) <= 3
               AND NOT is_free_text(count(*), sum(n)) AS is_numeric,
       -- Codes, of which some happen to be all digits.
       count_if(is_coded) >= greatest(5, count_if(NOT numeric) / 2)
           AND count_if(numeric AND NOT is_digits) <= count(*) / 20 AS holds_codes,
       -- Numbered classes, such as 1, 2, 1B and 3+. A code in a single row may be a typing error.
       bool_and(is_digits OR is_coded OR has_letter_suffix OR is_open_ended) AND sum(n * (NOT is_digits)::INTEGER) > 1
           AND (count_if(is_digits) <= 20 OR count(DISTINCT unit) FILTER (has_letter_suffix) > 1) AS holds_classes,
       -- A rare 07 beside 7 is a number.
       bool_and(is_digits) AND bool_or(has_leading_zero)
           AND (min(length(text)) FILTER (has_leading_zero) = min(length(text))
                OR sum(n * has_leading_zero::INTEGER) >= sum(n) / 20) AS has_leading_zeros,
       min((first_id, text)) FILTER (NOT numeric) AS word,
       min((first_id, text)) FILTER (NOT with_comma) AS only_point,
       min((first_id, text)) FILTER (NOT with_point) AS only_comma,
       min((first_id, text)) FILTER (contains(text, ',')) AS first_comma,
       min((first_id, text)) FILTER (contains(text, '.')) AS first_point
FROM value_facts GROUP BY position;
