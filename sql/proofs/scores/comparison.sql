-- Models are ranked, and tested against the best on the same splits.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_comparison(scheme, model, conclusion, known) AS VALUES
    ('even', 'linear', 'best', [1, 0, NULL, NULL, NULL]),
    ('even', 'ridge:alpha=0', 'no clear difference', [2, 0, 0, 0, 1]),
    ('even', 'ridge:alpha=300', 'worse', [3, 0.6494350732, 0.250101632, 0.9802506653, 0.0053875379]),
    ('even', 'mean', 'worse', [4, 0.7674686814, 0.3531942334, 1.111969859, 0.002515603]),
    ('odd', 'linear', 'best', [1, 0, NULL, NULL, NULL]),
    ('odd', 'ridge:alpha=0', 'no clear difference', [2, 0, 0, 0, 1]),
    ('odd', 'ridge:alpha=300', 'worse', [3, 0.6274784139, 0.0322515206, 1.081031286, 0.0432151142]),
    ('odd', 'mean', 'worse', [4, 0.7504154882, 0.1534969938, 1.2117750124, 0.0257785326]),
    ('bootstrap:samples=2', 'linear', 'best', [1, 0, NULL, NULL, NULL]),
    ('bootstrap:samples=2', 'ridge:alpha=0', 'no test applies', [2, 0, NULL, NULL, NULL]),
    ('bootstrap:samples=2', 'ridge:alpha=300', 'no test applies', [3, 0.2793207803, NULL, NULL, NULL]),
    ('bootstrap:samples=2', 'mean', 'no test applies', [4, 0.4206816087, NULL, NULL, NULL]);

CREATE TABLE known_notes(code, fact) AS VALUES
    ('gaps_filled', 'Gaps in a, c take'),
    ('missing_target', '1 row of 38 had no sales and was'),
    ('unseen_level', 'bootstrap:samples=2: 2 test rows had a level of kind unseen in training (rare)'),
    ('unseen_level', 'even: 3 test rows had a level of kind unseen in training (rare)'),
    ('unseen_level', 'odd: 1 test row had a level of kind unseen in training (rare)');
