SELECT scheme, near([df, t, inflation], if(scheme = 'whole', [3, 0, 7 / 12], [2, 4.302652729749462, 2 / 3])) AS verdict
FROM uncertainty;
