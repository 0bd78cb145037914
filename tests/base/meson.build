suites += files('test_parallel_for.c', 'test_progress.c')
if not windows
  suites += files('test_cpu_quota.c')
endif
