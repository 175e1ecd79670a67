-- Reads placed.
-- Makes the published views splits and draws. They cost nothing until they are read.

-- Leave-one-out by leverage replaces this.
CREATE VIEW shortcut_rows AS
SELECT scheme_no, scheme, split, round, 0::BIGINT AS id, '' AS role, 0 AS weight FROM split_list WHERE false;

CREATE VIEW split_rows AS
SELECT scheme_no, scheme, split, round, id, role, times AS weight
FROM placed JOIN blocks_of('split_spans') USING (block) JOIN split_list USING (split_key) WHERE purpose = 'outer'
UNION ALL
FROM shortcut_rows;

CREATE VIEW splits AS SELECT scheme, split, id, role, weight FROM split_rows ORDER BY scheme_no, scheme, split, id;

SET VARIABLE splits_fit = (SELECT sum(n_train + n_test) <= 20_000_000 FROM scored_fits WHERE model_no = 0);
CREATE VIEW stored_splits AS FROM splits WHERE $splits_fit OR role = 'test';

INSERT INTO notes
SELECT 'splits_shortened', 'splits has over 20 million rows, so only its test rows are written.'
WHERE NOT $splits_fit AND $stores_tables;

-- A user's script draws too, when it repeats a training row.
CREATE VIEW draws AS
SELECT scheme, split, unnest(repeat([id], times)) AS id
FROM (
    FROM listed JOIN split_list USING (round)
    WHERE block = 0 AND purpose = 'outer' AND scheme IN (
        SELECT scheme FROM rounds
        WHERE kind = 'bootstrap' OR kind = 'sql' AND round IN (SELECT round FROM listed WHERE times > 1))
    ORDER BY split_key, listed.id
);
