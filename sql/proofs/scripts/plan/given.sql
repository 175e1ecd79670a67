SET VARIABLE model_specs = '[
    {"label": "mean", "kind": "mean", "settings": {}}, {"label": "ridge", "kind": "ridge", "settings": {}},
    {"label": "raw", "kind": "estimator", "settings": {"prepare": false}},
    {"label": "trees", "kind": "estimator", "settings": {"estimator": "boosting"}}]';
SET VARIABLE scheme_specs = '[
    {"label": "classic", "kind": "bootstrap", "settings": {"ratio": 1, "test": null}},
    {"label": "double", "kind": "bootstrap", "settings": {"ratio": 2, "test": null}},
    {"label": "set aside", "kind": "bootstrap", "settings": {"ratio": 1, "test": 0.2}},
    {"label": "folds", "kind": "kfold", "settings": {"k": 3}}]';
