name: scripts/scores_student
description: Student's t agrees with SciPy, by Newton's method and by the series.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/student.sql
  tables: ../../../sql/proofs/scripts/scores_student
