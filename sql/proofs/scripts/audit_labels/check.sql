SELECT *, note_says(told) AND contains(message, 'fold') = contains(told, 'fold') AS verdict FROM example, notes;
