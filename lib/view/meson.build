lib_sources += files(
  'components.c',
  'contraction.c',
  'dense_contraction.c',
  'explicit_projection.c',
  'implicit_projection.c',
  'incidence_table.c',
  'projector.c',
  'view.c',
)
