suites += files('test_contingency.c')
