-- Reads date_columns (position, name, as_label) of the table $dated_rows, whose text is dates.
-- Makes date_moments: each text's nanoseconds since 1970. Sets $dates_read, which as $known_dates reads new rows alike.
--
-- Every part of a text counts: the day, the clock, AM or PM, and the zone. A text with anything else is refused.
-- Day first, month first and year first are all tried. A column that they would read differently is refused.

SET VARIABLE date_texts_sql = (
    SELECT format('SELECT position, text, min(id) AS id
                   FROM (SELECT id, unnest([{}]) AS position, unnest([{}]) AS text FROM {}) WHERE text IS NOT NULL
                   GROUP BY ALL',
                  select_list('{0}', position), select_list('{1}', position, as_label), $dated_rows)
    FROM date_columns
);
SET VARIABLE known_dates = $known_dates::STRUCT(format VARCHAR, orders VARCHAR[], first_year INTEGER);

CREATE OR REPLACE MACRO number_or_0(text) AS coalesce(try_cast(text AS BIGINT), 0);

-- into_day is NULL for a clock that cannot be read.
CREATE OR REPLACE TABLE date_texts AS
WITH halves AS (
    SELECT *,
           if($date_format IS NULL, regexp_extract(text, '(?i)(T|,? +(at )?)\d\d?(:\d\d| ?[ap]\.?m).*$'), '') AS clock
    FROM query($date_texts_sql)
),
clocks AS (
    SELECT clock, unnest(regexp_extract(lower(clock),
        '^\D+(\d\d?)(?::([0-5]\d)(?::([0-5]\d|60)(?:[.,](\d{1,9}))?)?)?\pZ*(?:([ap])\.?m\.?)? *'
        '(?:(z|(?:utc|gmt)?(?: ?([-+])(\d\d?):?([0-5]\d)?)|utc|gmt)|([a-z/_]{3,}))?$',
        ['h', 'm', 's', 'fraction', 'half', 'zone', 'sign', 'zone_h', 'zone_m', 'zone_name']))
    FROM (SELECT DISTINCT clock FROM halves)
),
read_clocks AS (
    SELECT clock, if(zone = '', zone_name, 'utc') AS zone, number_or_0(h) AS written,
           CASE WHEN clock = '' THEN 0 WHEN h = '' OR written > 24 THEN NULL
                WHEN half = 'a' THEN if(written > 12, NULL, written % 12)
                WHEN half = 'p' THEN if(written IN (0, 24), NULL, written % 12 + 12) ELSE written END AS hours,
           (hours * 60 + number_or_0(m) - if(sign = '-', -1, 1) * (number_or_0(zone_h) * 60 + number_or_0(zone_m)))
               * 60_000_000_000 + number_or_0(s) * 1_000_000_000 + number_or_0(rpad(fraction, 9, '0')) AS into_day
    FROM clocks
)
SELECT position, id, text, left(text, length(text) - length(clock)) AS day, if(clock = '', NULL, zone) AS zone, into_day
FROM halves JOIN read_clocks USING (clock);

CREATE OR REPLACE MACRO without_ordinals(day) AS regexp_replace(day, '(?i)(\d)(st|nd|rd|th)\b', '\1', 'g');

-- Saturday, the 1st of Sept. 2025 becomes 1 sep 2025. names_its_weekday checks the weekday.
CREATE OR REPLACE MACRO spaced(day) AS trim(regexp_replace(
    regexp_replace(lower(without_ordinals(day)),
                   '^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|\b(the|of)\b|\b(sep)t\b', '\7', 'g'),
    '[-/., ]+', ' ', 'g'));

-- %Y would take 24 for the year 24, so %y comes first.
CREATE OR REPLACE MACRO read_day(day, day_order) AS CASE
    WHEN regexp_matches(day, '^\d{4}\D')
        THEN try_strptime(spaced(day), ['%Y %m %d', '%Y %m', '%Y %b %d', '%Y %B %d'])
    WHEN regexp_matches(day, '^(\d{8}|\pL+\W+\d{4})$') THEN try_strptime(spaced(day), ['%Y%m%d', '%b %Y', '%B %Y'])
    WHEN regexp_matches(day, '\pL') THEN try_strptime(spaced(day), [
        '%d %b %y', '%d %b %Y', '%d %B %y', '%d %B %Y', '%b %d %y', '%b %d %Y', '%B %d %y', '%B %d %Y'])
    WHEN day_order = 'dmy' THEN try_strptime(spaced(day), ['%d %m %y', '%d %m %Y'])
    WHEN day_order = 'mdy' THEN try_strptime(spaced(day), ['%m %d %y', '%m %d %Y'])
    WHEN regexp_full_match(day, '\d\d-\d\d-\d\d') THEN try_strptime(spaced(day), '%y %m %d')
END;
CREATE OR REPLACE MACRO names_its_weekday(day, start) AS
    NOT regexp_matches(day, '(?i)^(mon|tue|wed|thu|fri|sat|sun)') OR lower(day[:3]) = lower(dayname(start)[:3]);

CREATE OR REPLACE TABLE day_readings AS
SELECT day, day_order, if(year(start) >= 1000 AND names_its_weekday(day, start), start, NULL) AS start, 0 AS finer,
       NOT regexp_matches(day, '\d{4}') AS lacks_century
FROM (
    SELECT *, read_day(day, day_order) AS start
    FROM (SELECT DISTINCT day FROM date_texts),
         (SELECT unnest(coalesce(($known_dates).orders, ['dmy', 'mdy', 'ymd'])) AS day_order)
)
WHERE $date_format IS NULL
UNION ALL
SELECT day, 'given', exact::TIMESTAMP AS start,
       CASE WHEN contains($date_format, '%n') THEN epoch_ns(exact) - 1000 * epoch_us(start) ELSE 0 END,
       regexp_matches($date_format, '%-?y') OR year(start) < 100
FROM (
    SELECT day, coalesce(try_strptime(day, coalesce($date_format, '%Y')),
                         try_strptime(without_ordinals(day), coalesce($date_format, '%Y'))) AS exact
    FROM (SELECT DISTINCT day FROM date_texts)
)
WHERE $date_format IS NOT NULL;

CREATE OR REPLACE TABLE day_orders AS
SELECT day_order, count_if(is_misfit) AS misfits, min((id, position, text)) FILTER (is_misfit) AS first_misfit
FROM (SELECT *, start IS NULL OR into_day IS NULL AS is_misfit FROM date_texts JOIN day_readings USING (day))
GROUP BY day_order;

SELECT refuse(format('column ''{}'' has ''{}'' in {}, which is not a date like the others. '
                     'Correct it, or spell out the dates with --date-format, as in ''%d/%m/%Y''.', name,
                     first_misfit[3], whereabouts(first_misfit[1])))
FROM (FROM day_orders ORDER BY misfits, day_order LIMIT 1) JOIN date_columns ON position = first_misfit[2];

SELECT refuse(format('column ''{}'' has ''{}'' in {}, where day and month could be either way round. Say which with '
                     '--date-format, as in ''%d/%m/%Y'' or ''%m/%d/%Y''.', name, text, whereabouts(id)))
FROM (
    FROM date_texts SEMI JOIN (
        SELECT day FROM day_readings SEMI JOIN (FROM day_orders WHERE misfits = 0) USING (day_order)
        GROUP BY day HAVING min(start) <> max(start)
    ) USING (day)
    ORDER BY id LIMIT 1
)
JOIN date_columns USING (position);

-- A zone's name can stand for several offsets, but one name throughout changes no order.
SELECT refuse(format('column ''{}'' has ''{}'' in {}, and ''{}'' in another zone, or in none. Give every time an '
                     'offset such as +02:00, or none.',
                     name, arg_max(text, id), whereabouts(max(id)), arg_min(text, id)))
FROM (
    SELECT position, zone, min(id) AS id, arg_min(text, id) AS text FROM date_texts WHERE zone IS NOT NULL GROUP BY ALL
)
JOIN date_columns USING (position) GROUP BY position, name HAVING count(*) > 1;

-- Two-digit years lie in the hundred years that keep the span shortest: of several such, those from nearest 1950.
CREATE OR REPLACE MACRO full_year(start, lacks_century, first_year) AS
    if(lacks_century, first_year + (year(start) + 10_000 - first_year) % 100, year(start));

CREATE OR REPLACE VIEW days AS
FROM day_readings WHERE day_order = (SELECT arg_min(day_order, (misfits, day_order)) FROM day_orders);

SET VARIABLE first_year = coalesce(($known_dates).first_year, (
    SELECT first_year FROM (
        SELECT *, full_year(start, lacks_century, first_year) AS year
        FROM (SELECT min(start) AS start, lacks_century FROM days GROUP BY year(start), lacks_century),
             range(1600, 2101) AS each(first_year))
    GROUP BY first_year ORDER BY max(year) - min(year), abs(first_year - 1950), first_year LIMIT 1
));

SET VARIABLE dates_read = {
    format: $date_format::VARCHAR, orders: (SELECT list(day_order ORDER BY day_order) FROM day_orders WHERE misfits = 0),
    first_year: (SELECT any_value($first_year) FROM days WHERE lacks_century)
};

CREATE OR REPLACE TABLE date_moments AS
SELECT DISTINCT text, into_day + finer + 1000 * epoch_us(
           start + to_years((full_year(start, lacks_century, $first_year) - year(start))::INTEGER))::HUGEINT AS moment
FROM date_texts JOIN days USING (day);

DROP TABLE date_texts;
