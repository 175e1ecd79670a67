SELECT fit, b[:3] || [exp(b[4])] || b[5:] = [5, 2, 0, 0, 0, 0] AND m = [0, 7, 0] AND is_log = (fit > 1) AS verdict FROM fit_vectors;
