-- Reads classes. Notes that the class taken to be positive is the usual one, whose scores are easily high.

INSERT INTO notes
SELECT 'positive_is_majority', format(
    'The positive class, {}, is {:.0f}% of the rows, so precision, recall and F1 are those of the usual outcome. For '
    'the rarer one, add --positive {}.', usual.label, 100 * usual.n / (usual.n + rare.n), rare.label)
FROM classes AS usual, classes AS rare
WHERE usual.is_positive AND NOT rare.is_positive AND usual.n > 2 * rare.n AND $positive IS NULL;
