-- Reads confusion. Makes confusion_matrix, the same counts laid out for a person.

SET VARIABLE matrix_sql = (
    SELECT format('SELECT {} actual, {} FROM confusion JOIN classes ON label = actual
                   JOIN headlines USING (scheme, model)
                   GROUP BY scheme_no, scheme, model_no, model, class, actual
                   ORDER BY scheme_no, scheme, model_no, class',
                  if((SELECT count(*) FROM result) > 1, 'scheme, model,', ''),
                  select_list('(list(confusion.n ORDER BY predicted))[{1}', class,
                              format('{}] AS {}', place, quoted('as ' || label))))
    FROM (SELECT *, row_number() OVER (ORDER BY label) AS place FROM classes)
);
CREATE TABLE confusion_matrix AS FROM query($matrix_sql);
