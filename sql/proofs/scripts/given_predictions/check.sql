SELECT $due <> [] OR near(
           [split, n_test, test_weight, test_mean, train_mean]
               || (SELECT list(share ORDER BY class) FROM split_classes JOIN scored_fits USING (split_key)),
           [0, 3, if(weight = 'w', 8, 1), 7 / 8, 7 / 8] || shares)
       AND (SELECT list(class ORDER BY class) FROM split_classes) = range(len(shares)) AS verdict
FROM scored_fits, example;
