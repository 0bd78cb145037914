suites += files('test_generate.c')
