-- The one scorer, of a split's fit and of a saved model. Makes score_texts: each class's score, as text.
--
-- It reads three tables of text, in which a coefficient is a column's name or a number:
-- score_inputs (input, value, centred, level, levels)  a number, or a category's level counted from 0
-- score_terms (class, a, b, estimate)                  of up to two inputs. {} is the place of their levels
-- score_pieces (class, input, piece, numbers)          of a curve: its start, its width, and a cubic

-- In brackets of 32, because expressions nest at most 1,000 deep.
CREATE OR REPLACE MACRO sum_text(terms) AS array_to_string(
    ['(' || array_to_string(terms[start : start + 31], E'\n  + ') || ')' FOR start IN range(1, len(terms) + 1, 32)],
    E'\n  + ');

CREATE OR REPLACE TABLE score_texts AS
WITH addends AS (
    SELECT class, a, b, concat(
        format(estimate, concat_ws(' + ', first.level || concat(' * ' || second.levels), second.level)),
        ' * ' || first.centred, ' * ' || second.centred) AS addend
    FROM score_terms LEFT JOIN score_inputs AS first ON first.input = a LEFT JOIN score_inputs AS second ON second.input = b
    UNION ALL
    -- The cubic is in the share of the way along its piece. Beyond its ends a curve is level.
    SELECT class, input, input, 'CASE ' || string_agg(format(
        'WHEN {0} THEN {2} + {1} * ({3} + {1} * ({4} + {1} * {5}))',
        format(if(piece = 0, '{1} IS NOT NULL', '{0} >= {1}'), value, numbers[1]),
        format('least(greatest(({} - {}) / {}, 0), 1)', value, numbers[1], numbers[2]),
        numbers[3], numbers[4], numbers[5], numbers[6]), E'\n    ' ORDER BY piece DESC) || ' ELSE 0 END'
    FROM score_pieces JOIN score_inputs USING (input) GROUP BY class, input
)
SELECT class, sum_text(list(addend ORDER BY a, b NULLS FIRST, addend)) AS score FROM addends GROUP BY class;
