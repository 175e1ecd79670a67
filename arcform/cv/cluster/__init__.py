"""--cluster: hand estimator fits, and least squares over Parquet files, to Dask workers."""
