-- The rows on each side, and a checksum of which split they are in.
WITH actual AS (
    SELECT scheme, role, [sum(weight), sum(weight * split * id)] AS found
    FROM splits GROUP BY ALL
)
SELECT *, found = known AS verdict FROM actual FULL JOIN known_sizes USING (scheme, role);
