lib_sources += files(
  'export.c',
  'hub_sets.c',
  'inclusion_exclusion.c',
  'memory_limit.c',
  'pair_count.c',
  'threshold_join.c',
)
