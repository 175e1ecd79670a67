-- Reads design. Points the scorer at about 10,000 of the training rows, for the first 30 splits of each scheme.

SET VARIABLE sampled_fingerprints = (SELECT 10_000 / n * 4294967296 FROM task);
CREATE VIEW training_sample AS FROM design WHERE fingerprint(id) < $sampled_fingerprints;
SET VARIABLE scored_rows = 'training_sample';
SET VARIABLE scored_role = 'train';
