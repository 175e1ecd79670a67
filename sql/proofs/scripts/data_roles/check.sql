SELECT list((unit, time, label_end) ORDER BY id) = [(1, 1, 2), (2, 2, 3)] AS verdict FROM row_roles;
