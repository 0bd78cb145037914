suites += files(
  'test_compare.c',
  'test_describe.c',
  'test_null_model.c',
  'test_shares.c',
  'test_significance.c',
  'test_stability.c',
)
