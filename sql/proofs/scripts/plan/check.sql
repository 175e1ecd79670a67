SELECT list(scheme) = ['classic'] AS verdict FROM classic_bootstraps;
SELECT list(model) = ['ridge'] AS verdict FROM prepared_models;
