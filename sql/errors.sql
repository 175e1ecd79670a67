-- Reads held_out. Makes the published view errors: one row for each held-out prediction.

CREATE VIEW named_rows AS
SELECT fit, w, scheme, model, split, id, y, prediction, p, s FROM held_out JOIN scored_fits USING (fit);
CREATE VIEW weighted_errors AS FROM query(as_errors('FROM named_rows'));

-- The columns that only a metric reads come last.
SET VARIABLE error_columns = (
    SELECT list(column_name)[3 : -1 - (SELECT count(*) FROM carried_columns WHERE NOT in_errors)]
    FROM (DESCRIBE weighted_errors)
);
CREATE VIEW errors AS
SELECT COLUMNS(getvariable('error_columns')) FROM weighted_errors
JOIN (SELECT fit, scheme_no AS arcform_scheme, model_no AS arcform_model FROM scored_fits) USING (fit)
ORDER BY arcform_scheme, scheme, arcform_model, split, id;
