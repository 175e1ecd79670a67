-- Reads test. Gives a class, and the probability of one class of the two.
SELECT id, if(b > $cut, 'yes', 'no') AS prediction, 1 / (1 + exp($slope * ($cut - b))) AS p_yes FROM test;
