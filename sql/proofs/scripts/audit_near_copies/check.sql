SELECT n, pairs, are_copies = EXISTS (FROM copied) AS verdict FROM example;
