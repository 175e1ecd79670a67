-- Makes interpolated(): the line through the points (xs, ys), which is level beyond them.

CREATE MACRO interpolated(x, xs, ys) AS [
    CASE WHEN below = 0 THEN ys[1] WHEN below = len(xs) THEN ys[-1]
         ELSE ys[below] + (ys[below + 1] - ys[below]) * (x - xs[below]) / (xs[below + 1] - xs[below]) END
    FOR below IN [len([knot FOR knot IN xs IF knot <= x])]][1];
