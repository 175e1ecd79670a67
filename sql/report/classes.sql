-- Reads report_best, confusion and held_out. Makes report_confusion, and for each class that is drawn,
-- against the rest: report_curves (ROC, precision-recall and lift) and report_calibration.

CREATE TABLE report_class_sizes AS
SELECT class, label, is_positive, row_number() OVER (ORDER BY sum(weight) DESC, class) AS size_rank
FROM confusion SEMI JOIN report_best USING (scheme, model) JOIN classes ON label = actual
GROUP BY class, label, is_positive;

-- Beyond ten classes, the nine largest keep their place and the others share the last, which has no label.
CREATE TABLE report_confusion AS
WITH places AS (
    SELECT label, if(size_rank < 10 OR $class_count = 10, class, NULL) AS shown_as FROM report_class_sizes
),
cells AS (
    SELECT was.shown_as AS actual_class, said.shown_as AS predicted_class, sum(weight) AS weight
    FROM confusion SEMI JOIN report_best USING (scheme, model)
    JOIN places AS was ON was.label = actual JOIN places AS said ON said.label = predicted
    GROUP BY ALL
)
SELECT label AS actual, weight, coalesce(ratio(weight, sum(weight) OVER (PARTITION BY actual_class)), 0) AS share
FROM cells LEFT JOIN classes ON class = actual_class ORDER BY actual_class NULLS LAST, predicted_class NULLS LAST;

-- The weight of hits and misses at each distinct probability, for the positive class or the six largest.
CREATE TABLE report_thresholds AS
SELECT class, label, p[class + 1] AS probability, sum(w * (y = class)::INTEGER) AS hits,
       sum(w * (y <> class)::INTEGER) AS misses
FROM held_out SEMI JOIN (FROM scored_fits SEMI JOIN report_best USING (scheme, model)) USING (fit),
     (FROM report_class_sizes WHERE is_positive OR $class_count > 2 AND size_rank <= 6)
WHERE w > 0 AND p IS NOT NULL GROUP BY ALL;

-- Every point is exact. One is kept for each 1/150 that the ROC curve travels, up and across.
CREATE TABLE report_curves AS
WITH totals AS (
    SELECT class, sum(hits) AS all_hits, sum(misses) AS all_misses FROM report_thresholds GROUP BY class
),
points AS (
    SELECT class, label, probability, sum(hits) OVER so_far AS found, sum(misses) OVER so_far AS false_alarms,
           found / all_hits AS recall, false_alarms / all_misses AS false_rate,
           found / (found + false_alarms) AS precision,
           (found + false_alarms) / (all_hits + all_misses) AS flagged, recall / flagged AS lift,
           all_hits / (all_hits + all_misses) AS prevalence
    FROM report_thresholds JOIN totals USING (class) WHERE all_hits > 0 AND all_misses > 0
    WINDOW so_far AS (PARTITION BY class ORDER BY probability DESC ROWS UNBOUNDED PRECEDING)
)
SELECT unnest(arg_min(points, probability)) FROM points
GROUP BY points.class, ceil(150 * (points.recall + points.false_rate));

CREATE TABLE report_calibration AS
SELECT class, label, least(greatest(ceil(probability * 10), 1), 10) AS bin, sum(hits + misses) AS weight,
       weighted_avg(probability, hits + misses) AS predicted, sum(hits) / weight AS observed
FROM report_thresholds GROUP BY class, label, bin ORDER BY class, bin;
