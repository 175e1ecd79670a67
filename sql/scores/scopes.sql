-- Reads scored_fits. Makes pools and scopes. A scope is one fit, or the pool of all a scheme's fits of a model.
-- A pool has a negative number, unless it is a single fit.

CREATE TABLE pools AS
SELECT fit, scheme, model, pool FROM scored_fits JOIN (
    SELECT scheme, model, if(count(*) = 1, 1, -1) * min(fit) AS pool FROM scored_fits GROUP BY scheme, model
) USING (scheme, model);

CREATE VIEW scopes AS SELECT fit, fit AS scope FROM pools UNION ALL SELECT fit, pool FROM pools WHERE pool < 0;
