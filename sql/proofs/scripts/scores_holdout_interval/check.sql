SELECT interval_method = method AND (method NOT LIKE 't %' OR near([worst_loss], [2 + 12.706204736174694])) AS verdict
FROM intervals, example;
