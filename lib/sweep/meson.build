lib_sources += files(
  'context.c',
  'envelope.c',
  'hierarchy.c',
  'overlap.c',
  'persistence.c',
  'range.c',
  'resolution.c',
  'sampling.c',
  'select.c',
  'sweep.c',
  'totals_multiset.c',
)
