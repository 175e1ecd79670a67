SELECT count(*) = (SELECT splits FROM example) AS verdict FROM spans;
