-- Reads test. Gives a class and no probabilities.
SELECT id, if(b > $cut, 'yes', 'no') AS prediction FROM test;
