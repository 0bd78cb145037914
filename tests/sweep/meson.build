suites += files(
  'test_evidence.c',
  'test_levels.c',
  'test_plateaus.c',
  'test_resolution.c',
  'test_restore.c',
  'test_sweep_calls.c',
)
