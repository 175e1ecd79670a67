SELECT list(round) = [1] AS verdict FROM unshuffled_rounds;

-- With 8 degrees of freedom the bound is 8 + 4 * 4 + 6.
SELECT NOT beyond_chance(30, 8) AND beyond_chance(30.01, 8) AS verdict;
