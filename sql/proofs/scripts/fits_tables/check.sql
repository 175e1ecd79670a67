SELECT features = [1, 3] AS verdict FROM model_features;
