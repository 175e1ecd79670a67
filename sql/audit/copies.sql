-- Reads case_lists. Sets $has_copies: whether some rows may share every feature and the target.
--
-- This first look hashes a few columns. Above 100,000 rows it follows a share of the hash values, and copies
-- always share theirs.

SET VARIABLE followed_hashes = (SELECT (least(1, 100_000 / n) * 65536)::UBIGINT FROM task);

CREATE TABLE followed AS SELECT glance FROM case_lists WHERE glance >> 48 <= $followed_hashes;

SET VARIABLE has_copies = EXISTS (FROM features) AND EXISTS (FROM followed GROUP BY glance HAVING count(*) > 1);
