"""The little Python that cross-validation needs. The statistics are in sql/."""
