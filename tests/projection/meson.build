suites += files('test_export.c')
