-- Every refusal that was due came.
SELECT $turn AS example, $due AS due, nextval('refusals') = len($due) AS verdict;
