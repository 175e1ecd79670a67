-- Class 0 adds the numbers 1 to 70. Class 1 has a curve of x, and a product of categories of two and three levels.
CREATE TABLE score_inputs(input, value, centred, level, levels) AS VALUES
    (101, 'x', NULL, NULL, NULL), (102, NULL, NULL, '1', 2), (103, NULL, NULL, '2', 3);
CREATE TABLE score_terms AS
SELECT 0 AS class, range AS a, NULL::INTEGER AS b, range::VARCHAR AS estimate FROM range(1, 71)
UNION ALL
SELECT 1, 102, 103, '100 * ({})';
CREATE TABLE score_pieces(class, input, piece, numbers) AS VALUES
    (1, 101, 0, ['0', '2', '1', '2', '4', '8']), (1, 101, 1, ['2', '4', '20', '4', '0', '0']);
