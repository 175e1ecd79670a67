CREATE TABLE uncertainty AS
SELECT unnest(['whole', 'partial']) AS scheme, 4 AS all_count, 3 AS df, 0::DOUBLE AS t, 1 / 4 + 1 / 3 AS inflation;
CREATE TABLE pieces AS
SELECT scheme, 'm' AS model, 1 AS weight, if(scheme = 'partial' AND range = 0, NULL, range) AS loss FROM uncertainty, range(4);
