-- Columns 2 and 3 both equal column 1, so only the sum of the three slopes is fixed. Fit 2 has no redundant column.
CREATE TABLE solutions(system, side, x) AS VALUES
    (1, 0, [6, 0, 0]::DOUBLE[]), (1, -1, [3, 0, 0]), (1, 2, [1, 0]), (1, 3, [1, 0, 0]), (2, 0, [6, 0, 0]);
CREATE TABLE fit_terms AS
SELECT fit, slot, 10 * fit + slot AS term, 1 AS power FROM range(1, 3) AS fits(fit), range(1, 4) AS slots(slot);
CREATE TABLE redundant_terms (fit INTEGER, term INTEGER);
