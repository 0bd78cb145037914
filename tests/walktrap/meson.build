suites += files('test_walktrap.c')
