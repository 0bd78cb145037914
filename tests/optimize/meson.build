suites += files(
  'test_algorithm.c',
  'test_constraints.c',
  'test_embedding.c',
  'test_large_graphs.c',
  'test_optima.c',
  'test_presets.c',
  'test_sampling.c',
  'test_search_regressions.c',
  'test_single_cycle.c',
)
