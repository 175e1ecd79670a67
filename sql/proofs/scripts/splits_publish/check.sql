SELECT *, stored_roles = (SELECT list(role ORDER BY role) FROM stored_splits)
          AND notes = (SELECT count(*) FROM notes) AS verdict
FROM example;

SELECT list((scheme, id)) = [('twice', 6), ('twice', 6)] AS verdict FROM draws;
