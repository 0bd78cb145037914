suites += files('test_graph.c')
