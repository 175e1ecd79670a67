SELECT list(round) = [1] AND $redraws = (SELECT coalesce(redraws, 0) + 1 FROM this_example()) AS verdict
FROM rounds WHERE salt <> 5;
