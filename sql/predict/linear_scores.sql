-- Reads named and score_texts. Makes linear_scores, with s<class> for each row, and points $scored_sql at it.

SET VARIABLE scored_sql = (
    SELECT 'SELECT arcform_id, ' || string_agg(score || ' AS s' || class, ', ') || ' FROM named' FROM score_texts
);
CREATE TABLE linear_scores AS FROM query($scored_sql);
SET VARIABLE scored_sql = 'FROM linear_scores';
