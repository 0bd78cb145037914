suites += files(
  'test_gains.c',
  'test_lookahead.c',
)
