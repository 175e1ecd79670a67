-- Reads drawn. A sample that drew every unit has nothing to test, so it gets a new salt and is drawn again.

CREATE OR REPLACE TABLE full_samples AS
SELECT round FROM samples JOIN drawn USING (round)
WHERE set_aside = 0 GROUP BY round, slots HAVING count(*) = slots;

SET VARIABLE redraws = coalesce(getvariable('redraws'), 0) + 1;
SELECT refuse(format('{} keeps drawing all {:,} of its {}, which leaves none to test. Lower ratio, or set test.',
                     scheme, n, if($group IS NULL, 'rows', 'groups')))
FROM full_samples JOIN rounds USING (round) WHERE $redraws > 60;

UPDATE rounds SET salt = salt_for(salt) WHERE round IN (FROM full_samples);
