SELECT *, note_says(if(leaks, 'x gives y away', NULL)) AND NOT EXISTS (FROM notes WHERE message LIKE 'Each%') AS verdict
FROM example;
