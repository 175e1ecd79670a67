SELECT strata IS NOT DISTINCT FROM $strata AND xs = [5, 7] AS verdict FROM example, case_lists;
