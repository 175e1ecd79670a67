-- Makes what the proofs of single scripts share.

CREATE MACRO near(found, known) AS list_distance(found::DOUBLE[], known::DOUBLE[]) < 1e-9;
CREATE MACRO whereabouts(id) AS 'row ' || id;

-- Whether the one note holds a fact, in which % stands for any text. Without a fact, there is to be no note.
CREATE MACRO note_says(fact) AS
    (SELECT count(*) = (fact IS NOT NULL)::INTEGER AND bool_and(message LIKE '%' || fact || '%') IS NOT false FROM notes);

-- A proof without examples of its own runs once.
CREATE TABLE examples AS SELECT 'the only one' AS example;
CREATE MACRO this_example() AS TABLE FROM examples LIMIT 1 OFFSET getvariable('turn');
SET VARIABLE turn = -1;
