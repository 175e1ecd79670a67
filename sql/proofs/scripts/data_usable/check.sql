SELECT list(typeof(target)) = [any_value(kept)] AS verdict FROM usable, example;
