-- Starts the next example in an empty schema.

SET VARIABLE turn = $turn + 1;
RESET search_path;
DROP SCHEMA IF EXISTS example CASCADE;
CREATE SCHEMA example;
SET search_path = 'example,main';

CREATE TABLE notes (code VARCHAR, message VARCHAR);

-- A refusal that holds one of the texts in $due is counted, and the script goes on. Any other fails the proof.
SET VARIABLE due = []::VARCHAR[];
CREATE SEQUENCE refusals MINVALUE 0 START 0;
CREATE MACRO refuse(message) AS
    CASE WHEN getvariable('due') <> []
              AND regexp_matches(message, array_to_string([regexp_escape(text) FOR text IN getvariable('due')], '|'))
         THEN nextval('refusals')
         ELSE error(concat('This refusal was not due: ', message)) END;
