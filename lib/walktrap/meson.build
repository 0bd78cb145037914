lib_sources += files(
  'dendrogram.c',
  'memory_estimate.c',
  'random_walks.c',
  'walk_vector.c',
  'walktrap.c',
  'ward.c',
)
