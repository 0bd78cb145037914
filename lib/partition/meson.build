lib_sources += files(
  'block_graph.c',
  'contingency.c',
  'labels.c',
  'partition.c',
)
