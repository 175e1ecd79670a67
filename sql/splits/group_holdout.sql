-- holdout with groups. Reads units and cell_blocks; adds listed. The quotas placed whole groups.

INSERT INTO listed
SELECT round, unit_rows.id, block, times FROM query($by_quota_sql) JOIN unit_rows USING (population, unit);
