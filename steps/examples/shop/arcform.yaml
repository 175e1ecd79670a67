profile: dev
profiles:
  dev: {db: dev.duckdb}
  prod: {db: prod.duckdb, params: {customers: 20000, output_directory: out/prod}}
