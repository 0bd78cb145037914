suites += files('test_named_algorithms.c')
