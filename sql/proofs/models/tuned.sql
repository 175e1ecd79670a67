-- Lists, automatic grids and the one-standard-error rule choose what a double loop chooses.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('bag', 'list', 0, 'alpha=30', [3, 0, 1.5818196868, 1.4945348901]),
    ('bag', 'list', 1, 'alpha=3', [3, 0, 1.6423585399, 1.5624105124]),
    ('bag', 'ridge', 0, 'alpha=265', [30, 0, 1.7026881632, 1.7706702255]),
    ('bag', 'ridge', 1, 'alpha=5.53', [30, 0, 1.8191914526, 1.5747234573]),
    ('bag', 'lasso', 0, 'alpha=0.0486', [30, 0, 1.5756002138, 1.5249437462]),
    ('bag', 'lasso', 1, 'alpha=0.00159', [30, 0, 1.8617864303, 1.7789598522]),
    ('bag', 'net', 0, 'alpha=1.84', [30, 0, 1.9530968459, 2.0153871559]),
    ('bag', 'net', 1, 'alpha=2.62', [30, 0, 2.3747305248, 2.5111917368]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('bag', 'list', [2, 17, 1.5652638837, 2.2490114598, 2.2490114598, NULL, NULL]),
    ('bag', 'ridge', [2, 17, 1.9303611257, 2.2490114598, 2.2490114598, NULL, NULL]),
    ('bag', 'lasso', [2, 17, 1.3864304123, 2.2490114598, 2.2490114598, NULL, NULL]),
    ('bag', 'net', [2, 17, 2.2490114598, 2.2490114598, 2.2490114598, NULL, NULL]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('bag', 'list', '', [9.3384453674, -0.3286118684, 1.8704149957, -0.2583887819, 0.1909631937, 0.23686893, -0.9307914268, 0.5029593031, 0]),
    ('bag', 'ridge', '', [9.5281417824, -0.1963092215, 1.3170914785, -0.23399252, 0.1896889234, 0.1375877057, -0.6870545974, 0.3597779683, 0]),
    ('bag', 'lasso', '', [9.4478069621, -0.452667983, 2.1556997134, -0.3491547063]),
    ('bag', 'net', '', [10.3124728064, 0, 0, 0, 0, 0, 0]);
