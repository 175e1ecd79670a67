SELECT *, is_small = $is_small AS verdict FROM example;
