-- MAE as the headline tunes, and is what the baseline, the previous value and the segments are scored by.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('forward:k=5,test=2', 'tuned', [5, 15, 1.440709975, 2.1934630699, 1.8901360721, 0.669462319, 2.211957631]),
    ('forward:k=5,test=2', 'mean', [5, 15, 1.8901360721, 2.1934630699, 1.8901360721, 0.9191090255, 2.8611631188]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('forward:k=5,test=2', 'tuned', [1.1917844886, 0.9555653658]),
    ('forward:k=5,test=2', 'mean', [2.028757066, 1.7457810971]);

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('forward:k=5,test=2', 'tuned', 0, 'alpha=0.5', [2, 0, 1.2685842638, 0.9338179639]),
    ('forward:k=5,test=2', 'tuned', 1, 'alpha=0.5', [2, 0, 1.3425498505, 1.1727706932]),
    ('forward:k=5,test=2', 'tuned', 2, 'alpha=0.5', [2, 0, 1.3191020463, 1.2228947274]),
    ('forward:k=5,test=2', 'tuned', 3, 'alpha=0.5', [2, 0, 1.1845084464, 1.0633129674]),
    ('forward:k=5,test=2', 'tuned', 4, 'alpha=0.5', [2, 0, 1.2425829837, 1.1907301788]);

CREATE TABLE known_comparison(scheme, model, conclusion, known) AS VALUES
    ('forward:k=5,test=2', 'tuned', 'best', [1, 0, NULL, NULL, NULL]),
    ('forward:k=5,test=2', 'mean', 'no clear difference', [2, 0.4494260971, -0.0647133154, 0.9635655097, 0.0722160237]);

CREATE TABLE known_segments(scheme, model, segment, known) AS VALUES
    ('forward:k=5,test=2', 'tuned', '(missing)', [2, 1.0667065341, 1.1378628298, 0.7924950098, 0.0807211257, -1.4711988991]),
    ('forward:k=5,test=2', 'tuned', 'bar', [4, 1.67025636, 2.789756308, 1.5617944139, 0.1350514859, -3.7669480871]),
    ('forward:k=5,test=2', 'tuned', 'inn', [6, 1.5805701783, 2.4982020886, 1.3268191207, 0.1806588397, 0.2275594817]),
    ('forward:k=5,test=2', 'tuned', 'pub', [2, 2.5858330556, 6.6865325915, 2.5857614899, 0.196971787, -27.645515521]),
    ('forward:k=5,test=2', 'tuned', 'rare', [1, 0.0663249042, 0.0043989929, 0.0663249042, 0.00793732, NULL]),
    ('forward:k=5,test=2', 'mean', '(missing)', [2, 1.0198593688, 1.0401131322, 0.7298865057, 0.0657740372, -1.2589071018]),
    ('forward:k=5,test=2', 'mean', 'bar', [4, 1.8430323379, 3.3967681987, 1.6804348096, 0.1440287343, -4.8041692103]),
    ('forward:k=5,test=2', 'mean', 'inn', [6, 2.1833310013, 4.7669342613, 1.8969389253, 0.2544913011, -0.4739292664]),
    ('forward:k=5,test=2', 'mean', 'pub', [2, 3.4658219936, 12.0119220915, 3.4478683299, 0.2617142444, -50.4598105965]),
    ('forward:k=5,test=2', 'mean', 'rare', [1, 1.3171909011, 1.73499187, 1.3171909011, 0.1576325788, NULL]);

CREATE TABLE known_previous(scheme, model, known) AS VALUES
    ('forward:k=5,test=2', 'tuned', [2.6888308044]),
    ('forward:k=5,test=2', 'mean', [2.6888308044]);
