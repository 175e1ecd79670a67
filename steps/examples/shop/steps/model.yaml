description: Ship a model of who comes back, if it is good enough.
needs: [marts/habits.yaml]
uses: cross_validate
with: {table: habits, target: came_back, models: [logistic], save_model: ../out/came_back.json}
expect: [mean_auc > 0.75]
