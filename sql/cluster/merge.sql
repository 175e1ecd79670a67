-- --cluster. Makes a macro merged_<table> for each table that is one pass over the rows.
-- Workers make such a table from their own files, and the macro merges their parts into what one process would make.

CREATE MACRO merged_column_sizes(parts) AS TABLE
SELECT sum(n)::BIGINT AS n, position, sum(present)::BIGINT AS present, sum(size) AS size
FROM query_table(parts) GROUP BY position;

CREATE MACRO merged_target_range(parts) AS TABLE
SELECT min(lowest) AS lowest, max(highest) AS highest, any_value(typical) AS typical FROM query_table(parts);

CREATE MACRO merged_cell_counts(parts) AS TABLE
SELECT cell, sum(size)::BIGINT AS size, min(first_id) AS first_id FROM query_table(parts) GROUP BY cell;

-- A part in which a number is all gaps has the mean 0, which must not pull the centre away from the data.
CREATE MACRO merged_block_means(parts) AS TABLE
SELECT block, sum(COLUMNS(['n', 'draws', 'weight', 'fingerprint', 'weighed'])) AS '\0',
       coalesce(ratio(sum(weight * m0), sum(weight)), 0) AS m0,
       min(lightest) AS lightest, max(heaviest) AS heaviest,
       coalesce(avg(nullif(COLUMNS('^m[1-9]\d*$|^no_number$'), 0)), 0) AS '\0'
FROM (SELECT *, 0 AS no_number FROM query_table(parts)) GROUP BY block;

CREATE MACRO added(lists) AS
    list_reduce(lists, lambda a, b: list_transform(list_zip(a, b), lambda pair: pair[1] + pair[2]));

CREATE MACRO merged_product_sums(parts) AS TABLE
SELECT block, added(list(totals)) AS totals FROM query_table(parts) GROUP BY block;

CREATE MACRO merged_block_levels(parts) AS TABLE
SELECT block, term, any_value(trains) AS trains, sum(n)::BIGINT AS n, sum(weight) AS weight,
       added(list(totals)) AS totals
FROM query_table(parts) GROUP BY block, term;

CREATE MACRO merged_level_pairs(parts) AS TABLE
SELECT block, a, b, sum(total) AS total FROM query_table(parts) GROUP BY block, a, b;

CREATE MACRO merged_error_sums(parts) AS
    TABLE SELECT fit, sum(COLUMNS(* EXCLUDE (fit))) AS '\0' FROM query_table(parts) GROUP BY fit;
CREATE MACRO merged_all_cases(parts) AS TABLE SELECT sum(COLUMNS(*)) AS '\0' FROM query_table(parts);

-- Small samples of rows, which only need to be put together.
CREATE MACRO merged_keys_near_cuts(parts) AS TABLE FROM query_table(parts);
CREATE MACRO merged_audited_rows(parts) AS TABLE FROM query_table(parts);
CREATE MACRO merged_followed(parts) AS TABLE FROM query_table(parts);
