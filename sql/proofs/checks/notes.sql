-- One note for each of these codes, which holds these facts, and no other note.
SELECT *, contains(message, fact) AS verdict FROM notes FULL JOIN known_notes USING (code);
