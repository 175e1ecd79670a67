SELECT scheme, (headlines.previous_loss, loss, is_known) = if(scheme = 'test', ((7 + 0.5) / 2, 6.5, true), (1, 7, false))
           AS verdict
FROM headlines JOIN previous_losses USING (scheme);
