SELECT count(*) = (SELECT fits FROM example) AND $model_kinds = ['linear'] AS verdict FROM fit_list;
