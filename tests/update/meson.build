suites += files('test_assign.c', 'test_labeling.c')
