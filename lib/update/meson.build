lib_sources += files(
  'assign.c',
  'constraints.c',
  'labeling.c',
  'transfer.c',
)
