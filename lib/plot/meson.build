lib_sources += files(
  'axis.c',
  'curves.c',
  'flow.c',
  'grid.c',
  'histogram.c',
  'levels.c',
  'matrix.c',
  'svg.c',
)
