-- Reads task and classes. Sets $audit_filter, which picks about 1,000 cases for the audit, and rare classes whole.
-- Makes audited, for a row for each of their features. Whatever holds the features fills it.

CREATE TABLE audited (id BIGINT, y DOUBLE, feature INTEGER, x DOUBLE);

SET VARIABLE audit_rates = (SELECT list(1000 / $class_count / n * 4294967296 ORDER BY class) FROM classes);

-- A long regression is sampled in eight stretches, which together are a hundredth of it. The rest is then not read.
SET VARIABLE audit_filter = (
    SELECT CASE
        WHEN $classifying THEN 'fingerprint(id) < getvariable(''audit_rates'')[y + 1]'
        WHEN n < 2e6 OR n < input_rows / 2 THEN format('fingerprint(id) < {}', $audit_rates[1]::BIGINT)
        ELSE format('fingerprint(id) < {} AND ({})', (100 * $audit_rates[1])::BIGINT, array_to_string(
            [format('id BETWEEN {} AND {}', eighth * input_rows // 8, eighth * input_rows // 8 + input_rows // 800)
             FOR eighth IN range(8)], ' OR '))
    END
    FROM task
);
