SELECT note_says(told) AND (SELECT accuracy FROM scores WHERE n = 3) IS NOT DISTINCT FROM accuracy AS verdict FROM example;
