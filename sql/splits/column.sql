-- column. Reads usable, columns and new_rounds; adds listed and spans. Each value of a column is a fold.

SET VARIABLE fold_labels_sql = (
    SELECT format('SELECT id, unnest([{}]) AS round, unnest([{}]) AS value FROM usable',
                  select_list('{0}', round), select_list('{1}', round, as_label))
    FROM new_rounds JOIN columns ON position = settings.position::INTEGER WHERE new_rounds.kind = 'column'
);
CREATE OR REPLACE VIEW fold_labels AS FROM query($fold_labels_sql);

CREATE OR REPLACE TABLE fold_values AS
SELECT round, value, min(id) AS first_id, count(*) OVER (PARTITION BY round) AS k,
       row_number() OVER (PARTITION BY round ORDER BY try_cast(value AS DOUBLE), value) - 1 AS fold
FROM fold_labels GROUP BY round, value;

SELECT refuse(format('{}: column ''{}'' {}', scheme, settings ->> 'name', CASE
    WHEN value IS NULL THEN format('is empty in {}. Give every row a fold.{}', whereabouts(first_id),
                                   not_na_advice(settings.position::INTEGER))
    ELSE 'has a single value, which leaves nothing to train on. It needs at least two.' END))
FROM fold_values JOIN rounds USING (round) WHERE value IS NULL OR k = 1;

INSERT INTO listed
SELECT round, id, fold, 1 FROM fold_labels JOIN fold_values USING (round, value);

INSERT INTO spans
SELECT round, fold, unnest(all_but(fold, k), max_depth := 2) FROM fold_values;
