-- Reads predictions. Makes held_out, a regression's scored predictions.

CREATE VIEW held_out AS FROM predictions SEMI JOIN scored_fits USING (fit);
