-- Reads respellings. Replaces source by one in which each label has its usual spelling, and notes that.

SET VARIABLE usual_labels = (SELECT map(list(position || '=' || label), list(usual)) FROM respellings);
SET VARIABLE respelled_sql = (
    SELECT format('SELECT * REPLACE ({}) FROM source', select_list(
        'coalesce(getvariable(''usual_labels'')[''{0}='' || label(v{0})], label(v{0})) AS v{0}', position))
    FROM (SELECT DISTINCT position FROM respellings)
);
CREATE TABLE respelled_source AS FROM query($respelled_sql);
CREATE OR REPLACE VIEW source AS FROM respelled_source;

SET VARIABLE target_respelled = EXISTS (FROM respellings WHERE is_target);
SET VARIABLE positive = coalesce(
    (SELECT min(usual) FROM respellings WHERE is_target AND key = folded(getvariable('positive')::VARCHAR)),
    getvariable('positive')::VARCHAR);

INSERT INTO notes
SELECT 'similar_labels', format('Labels that differ only in case or width count as one: {}. --labels exact keeps them '
                                'apart.', string_agg(merged, '; ' ORDER BY position))
FROM (
    SELECT position, format('in {}, {}', name, some_of(list(format('{} as {}', label, usual) ORDER BY usual, label)))
               AS merged
    FROM respellings GROUP BY position, name
);
