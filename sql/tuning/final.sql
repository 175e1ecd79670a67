-- Reads searches. Gives each tuned model's final fits the settings and features that their search chose.

UPDATE new_fits SET settings = searches.settings, features = searches.features
FROM searches WHERE (searches.model_no, searches.split_key) = (new_fits.model_no, new_fits.split_key);

-- No later pass needs the inner rounds' rows.
CREATE OR REPLACE VIEW placed AS FROM query($outer_placed_sql);
