lib_sources += files(
  'coordinates.c',
  'delimited.c',
  'dl.c',
  'edge_list.c',
  'konect.c',
  'matrix_market.c',
  'pajek.c',
  'table.c',
  'tenx.c',
)
