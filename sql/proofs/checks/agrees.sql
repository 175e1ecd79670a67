-- Whether two lists of numbers have NULL in the same places and are close in the others.
-- Classes are fitted by Newton's method, which is good to fewer digits than least squares.
CREATE MACRO agrees(found, known) AS
    list_distance([coalesce(each, -1) FOR each IN found], [coalesce(each, -1) FOR each IN known])
    < if(getvariable('classifying'), 2e-6, 1e-8);
