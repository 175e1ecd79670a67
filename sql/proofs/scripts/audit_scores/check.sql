SELECT *, note_says(if(is_noted, 'no better than the baseline%, a gain that chance could give.', NULL)) AS verdict
FROM this_example();
