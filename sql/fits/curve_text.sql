-- Reads curve_terms. Adds splines and interactions to what the scorer reads. Sets $curve_columns_sql, which gives each
-- fit a column q<class>_<feature>_<piece> for each piece of its curves.

CREATE VIEW scored_classes AS SELECT class FROM score_terms GROUP BY class HAVING max(a) > 0;

CREATE TABLE piece_names AS
SELECT class, feature, spline - 1 AS piece, format('q{}_{}_{}', class, feature, piece) AS name
FROM curve_terms, scored_classes QUALIFY spline <= max(spline) OVER (PARTITION BY feature) - 3;

SET VARIABLE curve_columns_sql = (
    SELECT format('SELECT fit, {} FROM (SELECT *, format(''q{{}}_{{}}_{{}}'', class, feature, place) AS name FROM (
                       SELECT *, row_number() OVER (PARTITION BY fit, class, feature ORDER BY piece) - 1 AS place
                       FROM curve_pieces)) AS q GROUP BY fit',
                  select_list('any_value({{start: start, width: width, c0: c0, c1: c1, c2: c2, c3: c3}})
                               FILTER (name = ''{0}'') AS {0}', name))
    FROM piece_names HAVING count(*) > 0
);

INSERT INTO score_pieces
SELECT class, feature, piece, [name || '.' || part FOR part IN ['start', 'width', 'c0', 'c1', 'c2', 'c3']] FROM piece_names;

-- A pair's products lie in the list of effects, in the order of its levels.
INSERT INTO score_terms
SELECT class, left_term, right_term, class * $term_count + term AS place, format(
    'effects[first_effect + {} {}]', place, if(coalesce(a.level, b.level) IS NULL, '', '+ {}'))
FROM curve_terms JOIN score_inputs AS a ON a.input = left_term JOIN score_inputs AS b ON b.input = right_term, scored_classes;
