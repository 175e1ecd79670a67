SELECT name, left_out IS NOT DISTINCT FROM if($raw_only, raw_reason, reason) AS verdict FROM offered_columns;
SELECT name, is_raw_input = ($raw_only AND raw_reason IS NOT NULL) AS verdict FROM offered_columns;
