-- kfold and modulo. Reads new_rounds; makes folds and adds spans. Block f is fold f.

CREATE OR REPLACE VIEW folds AS
SELECT round, kind, repeat, settings.k::INTEGER AS k, unnest(range(settings.k::INTEGER)) AS fold
FROM new_rounds WHERE kind IN ('kfold', 'modulo');

INSERT INTO spans
SELECT round, repeat * k + fold, unnest(all_but(fold, k), max_depth := 2) FROM folds;
