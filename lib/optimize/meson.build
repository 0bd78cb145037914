lib_sources += files(
  'algorithm.c',
  'batch.c',
  'builtin_algorithm.c',
  'constraints.c',
  'detect.c',
  'initial_partition.c',
  'optimizer.c',
  'presets.c',
  'search_handle.c',
  'search_moves.c',
)
