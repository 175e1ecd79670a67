-- The curves of inner fits are not needed again.

DELETE FROM curve_pieces;
