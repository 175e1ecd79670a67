SELECT piece, if(piece = 0, near([weight, loss], [1, 2 * -0.85 + 0.75]), loss IS NULL) AS verdict FROM pieces;
