SELECT list(block ORDER BY id) = [0, 1, 0, 1, 1] AS verdict FROM listed;
