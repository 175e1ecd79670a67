SELECT count(*) BETWEEN 9700 AND 10_300 AS verdict FROM training_sample;
