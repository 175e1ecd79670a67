-- Makes the macros of Chebyshev's polynomials. T_d(t) is 2^(d - 1) times the product of (t - root) over its d roots.

CREATE OR REPLACE MACRO chebyshev_roots(d) AS [cos((2 * i - 1) * pi() / (2 * d)) FOR i IN range(1, d + 1)];
CREATE OR REPLACE MACRO chebyshev_text(t, d) AS array_to_string(
    [format('{}::DOUBLE', 2 ** (d - 1))] || [format('({} - ({:.17e}))', t, root) FOR root IN chebyshev_roots(d)], ' * ');
