lib_sources += files(
  'combinatorics.c',
  'counts.c',
  'description_length.c',
)
