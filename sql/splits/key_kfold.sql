-- kfold with --key. Reads the members, row_roles and new_rounds; adds listed.
-- A row's fold is a seeded hash of its key, so it stays put when rows are added, dropped or reordered.

INSERT INTO listed
SELECT round, id, md5_number(concat(salt, '/', row_key)) % k, times
FROM query($member_roles_sql)
JOIN (
    SELECT round, population, salt, settings.k::UINTEGER AS k FROM new_rounds WHERE kind = 'kfold'
) USING (population);

SELECT refuse(format('{}: no key falls in fold {}, which is empty. Lower k, or change the seed.', scheme, fold))
FROM folds JOIN rounds USING (round)
ANTI JOIN listed ON listed.round = folds.round AND block = fold;
