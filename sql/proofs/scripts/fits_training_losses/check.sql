SELECT near(list(loss ORDER BY fit), [(100 + 32 + 32) / 4, (100 - 24) / 4, 0]) AS verdict FROM training_losses;
SELECT near(list(distance ORDER BY fit), [10 / (10 + 2 + 6), 0, 0]) AS verdict FROM optimality;
