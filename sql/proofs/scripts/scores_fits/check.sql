SELECT (found.train_loss, train_mean) = (example.train_loss, 5.5) AS verdict FROM scored_fits AS found, example;
