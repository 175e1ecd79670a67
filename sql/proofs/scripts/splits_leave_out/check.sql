SELECT round, count(*) = if(round = 3, 10 * 3, 5 * 4) AND max(last_block) = 4 AS verdict
FROM spans WHERE role = 'test' GROUP BY round;
