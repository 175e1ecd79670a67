SELECT metric, sign = if(metric IN ('rmse', 'mse', 'mae', 'mape', 'log_loss', 'brier', 'cost'), 1, -1) AS verdict FROM metrics;

SELECT $due <> [] OR near([loss_of(0.5), score_of(0.25), score_of(-1e-6)],
                          if($headline = 'rmse', [0.25, 0.5, 0], [-0.5, -0.25, 1e-6])) AS verdict;

SELECT isnan(deviance(1, 0, 1.5)) AND isnan(deviance(-0.5, 1, 1.5)) AND near([deviance(0, 0.25, 1.5)], [2]) AS verdict;
