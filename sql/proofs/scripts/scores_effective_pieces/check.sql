-- SciPy's t
SELECT scheme, near([df, t], [expected_df, [12.706204736174694, 4.302652729749462, 3.182446305284263][expected_df]]) AS verdict
FROM uncertainty JOIN described USING (scheme);
