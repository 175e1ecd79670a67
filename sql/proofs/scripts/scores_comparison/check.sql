SELECT model, conclusion = known_conclusion AND near([coalesce(p_value, -1)], [coalesce(known_p, -1)]) AS verdict
FROM described LEFT JOIN comparison USING (model);
