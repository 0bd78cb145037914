lib_sources += files(
  'cliques.c',
  'generator.c',
  'hierarchy.c',
  'melamed.c',
  'planted.c',
)
