SELECT settings, settings.threshold::DOUBLE = chosen AS verdict FROM trials, example;

-- It reads variables, and so may not outlast the step.
DROP VIEW threshold_rows;
