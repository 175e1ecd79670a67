SELECT *, found.form = example.form AND $has_probabilities = (example.form = 'probabilities') AS verdict
FROM example, (SELECT form FROM given_forms) AS found;
