-- Makes format_numbers(): numbers that are read side by side, to four digits and all in one notation.

CREATE MACRO format_numbers(numbers) AS [
    format(CASE WHEN list_bool_or([abs(other) >= 1e9 OR other <> 0 AND abs(other) < 1e-4 FOR other IN numbers])
                    THEN '{:.3e}'
                WHEN abs(number) >= 1000 THEN '{:.0f}' ELSE '{:.4g}' END, number::DOUBLE)
    FOR number IN numbers];
