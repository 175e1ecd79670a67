-- Tweedie regression with exposure matches scikit-learn on costs with zeros.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'tweedie:power=1.3,alpha=0.2', [3, 60, 2.0933599836, 4.3764209758, 4.2754972389, 0.9236787044, 3.2630412629]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'tweedie:power=1.3,alpha=0.2', [2.1514381416, 1.8017378437]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=3', 'tweedie:power=1.3,alpha=0.2', '', [1.5713501924, -0.051918699, 0.4818699579, -0.2939827099, -0.1878872479, 0.5080593553]);
