-- Makes what every stage shares: settings, an empty table of notes, and macros.

-- This optimizer takes time exponential in the depth of nested selects: a second for a softmax of five classes.
SET disabled_optimizers = 'partial_aggregate_pushdown';

-- The inputs are local files, on which fetching whole row groups ahead costs memory and a tenth of each pass.
SET disable_parquet_prefetching = true;

-- A moment's text is part of a label or a key, and must not depend on where the run takes place.
SET TimeZone = 'UTC';
SET Calendar = 'gregorian';

CREATE TABLE notes (code VARCHAR NOT NULL, message VARCHAR NOT NULL);

-- Stops the run with a message for the user.
CREATE MACRO refuse(message) AS error(concat('Refused: ', message));

-- An aggregate: one item of a select list for each row. A stage whose width follows the data fills
-- {0}, {1} with positional names, never with a user's, and runs the text with query().
CREATE MACRO select_list(template, first, second := 0) AS
    coalesce(string_agg(format(template, first, second), ', ' ORDER BY first, second), '');

CREATE MACRO fits_in_memory(bytes) AS
    coalesce(bytes < try(parse_formatted_bytes(current_setting('memory_limit'))), true);

-- The one way that a user's column name enters SQL text.
CREATE MACRO quoted(name) AS '"' || replace(name, '"', '""') || '"';

-- A value as the name of a level, class or group: 2007, not 2007.0. Empty text and NaN are missing.
CREATE MACRO label(value) AS CASE
    WHEN typeof(value) IN ('DOUBLE', 'FLOAT')
    THEN nullif(regexp_replace(value::VARCHAR, '^-(0|nan)(\.0)?$|\.0$', '\1'), 'nan')
    ELSE nullif(value::VARCHAR, '')
END;

-- The same for a column of a known type, as text. DuckDB takes a third of a millisecond to plan each label().
CREATE MACRO label_text(value, type) AS format(if(type = 'VARCHAR', 'nullif({}, '''')', 'label({})'), value);

-- Too many different values to be levels.
CREATE MACRO is_free_text(different, present) AS different > 20 AND different > present / 2 OR different > 2000;

CREATE MACRO looks_like_date(text) AS regexp_full_match(text,
    '(?i)(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(\d\d)?|'
    '((mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?(the )?(\d\d?(st|nd|rd|th)?( of)?[- ][a-z]{3,9}\.?,?[- ]\d\d(\d\d)?|'
    '[a-z]{3,9}\.? (the )?\d\d?(st|nd|rd|th)?,? \d{4}))((T|,? (at )?)\d.*)?');

-- For a message about a gap in a column, where the gap was a word such as NA.
CREATE MACRO not_na_advice(position) AS coalesce(
    format(' If {0} is a label there, keep it with --not-na {0}.',
           [gap.cell FOR gap IN getvariable('spelled_gaps')::STRUCT(position INTEGER, cell VARCHAR)[]
            IF gap.position = position][1]), '');

CREATE MACRO counted(number, noun) AS
    format('{:,} {}{}', number::BIGINT, noun, if(number = 1, '', if(noun LIKE '%s', 'es', 's')));

-- The first few of a list, for a message.
CREATE MACRO some_of(items, most := 8) AS
    array_to_string(items[:most], ', ') || if(len(items) > most, format(' and {:,} more', len(items) - most), '');

-- NULL, not NaN or infinity, when there is nothing to divide by.
CREATE MACRO ratio(above, below) AS above / nullif(below, 0);

-- Seeded randomness that is the same on every machine, thread count and DuckDB version, which hash()
-- and random() are not. Every step below is one-to-one on 32 bits, so two rows never share a key.
CREATE MACRO stir(bits, multiplier) AS (xor(bits, bits >> 15) * multiplier) & 4294967295;
CREATE MACRO random_key(number, stride, salt) AS
    stir(stir((number * stride + salt) & 4294967295, 569420461), 1935289751);
CREATE MACRO stride_for(seed) AS (md5_number(concat('stride/', seed)) % 1073741824)::BIGINT * 2 + 1;
CREATE MACRO salt_for(seed) AS (md5_number(concat('salt/', seed)) % 4294967296)::BIGINT;

-- Summed over rows, this tells one set of rows from another, which the verdicts rely on.
CREATE MACRO fingerprint(id) AS stir((id * 1935289751) & 4294967295, 569420461);

-- Ranks a table's distinct values from 0: as numbers when all of them are numbers, otherwise as text.
CREATE MACRO in_label_order(value_table, ignoring_case := false) AS TABLE
SELECT * EXCLUDE (all_numbers), row_number() OVER (
    ORDER BY if(all_numbers, try_cast(label AS DOUBLE), NULL), if(all_numbers, try_cast(label AS HUGEINT), NULL),
             if(ignoring_case, lower(label), label), label
) - 1 AS rank
FROM (
    SELECT *, label(value) AS label, bool_and(try_cast(label(value) AS DOUBLE) IS NOT NULL) OVER () AS all_numbers
    FROM query_table(value_table)
);

-- A probability of 0 would make the log loss infinite, so it is clipped at the precision of a double.
CREATE MACRO surprise(probability) AS
    CASE WHEN probability IS NOT NULL THEN -ln(least(greatest(probability, 2 ** -52), 1 - 2 ** -52)) END;
