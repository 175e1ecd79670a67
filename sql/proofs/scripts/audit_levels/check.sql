SELECT *, note_says(told) AS verdict FROM example;
