lib_sources += files(
  'blocks.c',
  'dual.c',
  'exact_join.c',
  'multipartite.c',
  'multipartite_join.c',
  'side.c',
)
