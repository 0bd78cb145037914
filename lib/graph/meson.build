lib_sources += files(
  'arrays.c',
  'assembly.c',
  'builder.c',
  'constructors.c',
  'graph.c',
  'names.c',
  'node_sample.c',
  'sort.c',
  'statistics.c',
  'transform.c',
)
