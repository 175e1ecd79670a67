SELECT list(varies ORDER BY term) = [false, true, false, true] AND near([max(variance)], [0.4 * 0.6]) AS verdict FROM split_terms;
