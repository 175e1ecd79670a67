SELECT [some_of(range(8)), some_of(range(11))] = ['0, 1, 2, 3, 4, 5, 6, 7', '0, 1, 2, 3, 4, 5, 6, 7 and 3 more'] AS verdict;
SELECT contains(not_na_advice(1), '--not-na NA.') AND not_na_advice(3) = '' AS verdict;
SELECT near([surprise(0), surprise(1) * 2 ** 52, surprise(0.5)], [52 * ln(2), 1, ln(2)]) AS verdict;
SELECT fits_in_memory(1) AND NOT fits_in_memory(1e18) AS verdict;
SELECT [is_free_text(20, 20), is_free_text(21, 41), is_free_text(21, 42), is_free_text(2000, 9999), is_free_text(2001, 9999)]
    = [false, true, false, false, true] AS verdict;
SELECT list(label ORDER BY rank) = ['10', '9', 'x'] AS verdict FROM in_label_order('mixed');

SET VARIABLE label_sql = 'SELECT ' || label_text('7.0::DOUBLE', 'DOUBLE') || ' AS label';
SELECT label = '7' AS verdict FROM query($label_sql);
