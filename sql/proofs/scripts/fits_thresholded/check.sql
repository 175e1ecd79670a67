SELECT list(coalesce(prediction, -1) ORDER BY id) = [1, 0, -1, 0] AS verdict FROM decided('predicted');
