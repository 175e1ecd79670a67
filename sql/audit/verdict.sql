-- Reads notes. Fails the run on the codes that --fail-on names.

SELECT code, coalesce(message, 'as expected') AS verdict
FROM (SELECT unnest($failing_codes) AS code) LEFT JOIN notes USING (code);
