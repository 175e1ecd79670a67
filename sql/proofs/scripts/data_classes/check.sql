SELECT *, $class_labels[1] = first_label
          AND positive_labels = (SELECT coalesce(list(label), []) FROM classes WHERE is_positive) AS verdict
FROM example;
