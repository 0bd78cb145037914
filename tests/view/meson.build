suites += files(
  'test_implicit_projection.c',
)
