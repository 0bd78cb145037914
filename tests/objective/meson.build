suites += files(
  'test_vector_pow.c',
)
