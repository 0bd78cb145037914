suites += files(
  'test_score.c',
)
