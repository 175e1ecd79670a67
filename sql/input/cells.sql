-- Reads raw (v1, v2, ...: a text file's cells) and $raw_columns.
-- Makes raw_rows, which numbers the rows and drops the footer, and the macros that read a cell.

CREATE TABLE raw_columns_read AS
SELECT unnest(from_json($raw_columns,
    '[{"position": "INTEGER", "is_text": "BOOLEAN"}]'), max_depth := 2);

SET VARIABLE raw_row_count = (SELECT count(*) - coalesce($footer, 0) FROM raw);

SELECT refuse(format('{} is empty: it has no data rows. Check that it is the right input.', $input_name))
WHERE $raw_row_count <= 0;

CREATE VIEW raw_rows AS FROM (SELECT row_number() OVER () - 1 AS id, * FROM raw) WHERE id < $raw_row_count;

SET VARIABLE all_missing = $usual_missing || [lower(text) FOR text IN $missing_texts::VARCHAR[]];
SET VARIABLE missing_numbers = [
    try_cast(text AS DOUBLE) FOR text IN $missing_texts::VARCHAR[] IF try_cast(text AS DOUBLE) IS NOT NULL];

CREATE MACRO trimmed(cell) AS nfc_normalize(trim(trim(cell), chr(9)));
CREATE MACRO cell_text(cell) AS
    CASE WHEN NOT list_contains(getvariable('all_missing'), lower(trimmed(cell))) THEN trimmed(cell) END;

-- Among labels, --not-na keeps a word that is a gap among numbers.
CREATE MACRO is_kept(cell) AS list_contains(getvariable('kept_texts')::VARCHAR[], lower(trimmed(cell)));
CREATE MACRO cell_label(cell) AS if(is_kept(cell), trimmed(cell), cell_text(cell));

-- A space or an apostrophe between digits can only separate thousands.
CREATE MACRO digits(text) AS
    regexp_replace(replace(text, '−', '-'), '[ ''’\x{00a0}\x{202f}](\d{3})', '\1', 'g');

CREATE MACRO is_number(text, mark, separator) AS regexp_full_match(digits(text),
    '(?i)[-+]?(inf|infinity|((\d+|[1-9]\d{0,2}(' || separator || '\d{3})+)(' || mark || '\d*)?|' || mark
        || '\d+)(e[-+]?\d+)?)');

CREATE MACRO cell_number(cell, mark) AS
    replace(replace(digits(cell_text(cell)), if(mark = ',', '.', ','), ''), ',', '.')::DOUBLE;
