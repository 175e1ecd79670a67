-- Reads pieces and headlines. Replaces pieces, for a headline of the user's own, which need not be like a mean.
-- The pieces of a total are scaled up to the whole, and count equally. Where the whole is unlike its pieces, as a
-- maximum is, they say nothing of its uncertainty, and are dropped.

CREATE TABLE own_pieces AS
WITH scaled AS (
    SELECT scheme, model, piece, pooled_loss, if(is_total, 1, weight) AS weight, loss * if(is_total, piece_count, 1) AS loss
    FROM (
        SELECT pieces.*, pooled_loss, count(*) OVER one AS piece_count,
               abs(sum(loss) OVER one - pooled_loss) <= 1e-9 * abs(pooled_loss) AS is_total
        FROM pieces JOIN headlines USING (scheme, model) WHERE loss IS NOT NULL WINDOW one AS (PARTITION BY scheme, model)
    )
)
SELECT scheme, model, piece, weight, loss FROM scaled WINDOW one AS (PARTITION BY scheme, model)
QUALIFY abs(sum(weight * loss) OVER one / sum(weight) OVER one - pooled_loss)
        <= 0.5 * stddev_samp(loss) OVER one + 1e-9 * abs(pooled_loss);

CREATE OR REPLACE VIEW pieces AS FROM own_pieces;
