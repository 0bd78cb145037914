suites += files(
  'test_contraction.c',
)
