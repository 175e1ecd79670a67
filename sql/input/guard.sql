-- Reads source, a view of the files $read_in_place.
-- Makes it fail once one of them has changed, since the published views read them again whenever they are read.

CREATE VIEW file_stamps AS
SELECT list((size, last_modified) ORDER BY filename) AS stamps FROM read_blob($read_in_place);
CREATE TABLE first_stamps AS FROM file_stamps;

ALTER VIEW source RENAME TO unguarded_source;
CREATE VIEW source AS
FROM unguarded_source
WHERE (
    SELECT if(now.stamps = first.stamps, true,
              error(concat($input_name, ' changed after it was cross-validated. Run again.')))
    FROM file_stamps AS now, first_stamps AS first
);
