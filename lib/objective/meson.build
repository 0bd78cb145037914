lib_sources += files(
  'modularity.c',
  'modularity_density.c',
  'objective.c',
  'projection_modularity.c',
)
