FROM (VALUES
    ('yes', 0.9, 'yes', 'a'), ('yes', 0.5, 'yes', 'a'), ('no', 0.5, 'no', 'a'), ('no', 0.1, 'no', 'a'),
    ('yes', 0.2, 'no', 'b'), ('no', 0.7, 'no', 'b'), ('no', 0.1, 'no', 'b'), ('no', 0.1, 'NO', 'b')
) AS each(y, chance, said, shop);
