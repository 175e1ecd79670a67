SELECT *, note_says(told) AS verdict FROM this_example();
