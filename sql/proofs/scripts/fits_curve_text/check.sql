SELECT list((class, piece) ORDER BY piece) = [(1, 0), (1, 1)] AS verdict FROM score_pieces;
SELECT list((class, place) ORDER BY place) = [(0, 0), (1, 8), (1, 9), (1, 15)] AS verdict FROM score_terms;
