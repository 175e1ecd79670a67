SELECT near([df, found.t, inflation, (SELECT count(*) FROM pieces), (SELECT sum(loss) FROM pieces)],
            [parts - 1, example.t, 1 / parts, parts, n]) AS verdict
FROM example, uncertainty AS found;
