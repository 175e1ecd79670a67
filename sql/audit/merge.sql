-- Reads notes. Leaves one note for each code.

CREATE OR REPLACE TABLE notes AS
SELECT code, string_agg(message, ' ' ORDER BY place) AS message
FROM (SELECT *, row_number() OVER () AS place FROM notes) GROUP BY code ORDER BY min(place);
