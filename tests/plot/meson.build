suites += files('test_plot.c', 'test_quantiles.c')
