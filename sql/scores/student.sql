-- Makes the macros of Student's t distribution, for whole degrees of freedom.

-- P(|T| < t) is a finite series in the angle atan(t / sqrt(df)).
CREATE MACRO t_within(t, df) AS
    t / sqrt(df + t * t) * coalesce(list_sum([
        exp(lgamma((j + 1) / 2) - lgamma(j / 2 + 1) - j / 2 * ln(1 + t * t / df)) FOR j IN range(df % 2, df - 1, 2)
    ]), 0) / sqrt(pi()) + df % 2 * 2 * atan(t / sqrt(df)) / pi();

CREATE MACRO t_density(t, df) AS
    exp(lgamma((df + 1) / 2) - lgamma(df / 2) - (df + 1) / 2 * ln(1 + t * t / df)) / sqrt(df * pi());

-- The t with P(|T| < t) = 0.95: by Newton's method from the normal value, or for many degrees by its series in 1 / df.
CREATE MACRO t_95(df) AS CASE
    WHEN df > 2000 THEN 1.959963984540054 + 2.372271230298563 / df + 2.822498615739611 / df / df
    WHEN df > 0 THEN list_reduce(repeat([1.96::DOUBLE], 10),
                                 lambda t, ignored: t - (t_within(t, df) - 0.95) / (2 * t_density(t, df)))
END;
