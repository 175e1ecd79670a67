description: Each customer's chance of coming back.
needs: [model.yaml]
uses: predict
with: {model: ../out/came_back.json, table: habits, out: ../out/chances.parquet}
