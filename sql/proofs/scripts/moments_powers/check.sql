-- T2 is 2t² - 1, and T3 is 4t³ - 3t. Row 2 has t = 2, 2 and 3. Row 3 has t = -0.5, 0 and 0.
SELECT id, near([x4, x5, x6, x7, x8, x9], if(id = 2, [7, 7, 17, 26, 26, 99], [-0.5, -1, -1, 1, 0, 0])) AS verdict
FROM design WHERE block = 3;
