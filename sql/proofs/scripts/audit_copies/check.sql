SELECT *, has_copies = $has_copies AND abs((SELECT count(*) FROM followed) / followed - 1) < 0.01
          AND $followed_hashes = followed / n * 2 ** 16 AS verdict
FROM example;
