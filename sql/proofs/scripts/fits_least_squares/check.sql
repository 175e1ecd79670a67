SELECT near(flatten(list(x ORDER BY system)), [3, 6, 0, 2, 4, 6]) AS verdict FROM solutions WHERE side = 0;
