description: Sum each block's moments in one pass, and merge them for each split.
sql:
  - ../../sql/moments/parts.sql
  - {when: EXISTS (FROM design_spans WHERE last_block - first_block > 16), sql: ../../sql/moments/bundles.sql}
  - ../../sql/moments/basis.sql
  - ../../sql/moments/products.sql
  - {when: $has_levels, sql: [../../sql/moments/level_queries.sql, ../../sql/moments/levels.sql]}
  - ../../sql/moments/merge.sql
  - {when: EXISTS (FROM bundle_parts), sql: ../../sql/moments/merge_bundles.sql}
  - ../../sql/moments/training.sql
  - {when: $has_levels, sql: ../../sql/moments/unseen.sql}
