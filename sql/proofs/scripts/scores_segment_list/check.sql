SELECT list(segment ORDER BY segment_no) AS found, found = any_value(segments)
           AND list(size ORDER BY segment_no) = any_value(sizes) AS verdict
FROM segment_list JOIN (SELECT segment_no, count(*) AS size FROM row_segments GROUP BY ALL) USING (segment_no), example;
