CREATE TABLE rounds(round, kind, settings) AS VALUES
    (1, 'kfold', '{"shuffle": false}'::JSON), (2, 'kfold', '{"shuffle": true}'), (3, 'holdout', '{"shuffle": false}');
