lib_sources += files(
  'context.c',
  'counting_sort.c',
  'cpu_quota.c',
  'error.c',
  'memory.c',
  'parallel_for.c',
  'parallel_sum.c',
  'progress.c',
  'radix_sort.c',
  'stages.c',
  'thread_pool.c',
)
lib_sources += files(windows ? 'platform_windows.c' : 'platform_posix.c')
