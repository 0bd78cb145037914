lib_sources += files(
  'arrays.c',
  'finish.c',
  'importer.c',
  'node_edits.c',
  'orientation.c',
  'report.c',
  'totals.c',
)
