lib_sources += files(
  'instance.c',
  'level.c',
  'problem.c',
  'score.c',
)
