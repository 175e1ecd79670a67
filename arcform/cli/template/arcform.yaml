# `arcform run` uses this profile. `--profile prod` picks the other.
profile: dev
profiles:
  dev: {db: dev.duckdb}
  prod: {db: prod.duckdb, params: {orders: data/orders.csv, output_directory: out/prod}}
