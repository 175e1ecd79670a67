-- Reads exposures. Refuses a row that has none to multiply its rate by.

SELECT refuse(format('the exposure column ''{}'' is {} in {}. Correct it, or give every row 1 to predict rates.',
                     $exposure_name, coalesce(label(exposure), 'missing'), whereabouts(id)))
FROM (FROM exposures WHERE (exposure >= 0 AND isfinite(exposure::DOUBLE)) IS NOT true ORDER BY id LIMIT 1);
