lib_sources += files(
  'column_stats.c',
  'edge_fields.c',
  'first_edge.c',
  'format.c',
  'header.c',
  'layout.c',
  'preamble.c',
  'sample.c',
  'separator.c',
  'table_fields.c',
  'weights.c',
)
