suites += files('test_structs.c')
