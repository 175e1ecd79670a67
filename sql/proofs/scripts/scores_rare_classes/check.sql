SELECT near(list(share), [0.05, 0.04, 0.03, 0.02, 0.01]) AND list(precision) = [5, 4, 3, 2, 1] AS verdict FROM rare_classes;
