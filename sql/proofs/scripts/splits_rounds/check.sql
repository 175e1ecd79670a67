SELECT count(*) = count(DISTINCT salt) AND count(*) = coalesce(any_value(settings).repeats::INTEGER, 1) AS verdict
FROM new_rounds;
