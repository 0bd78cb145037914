suites += files('test_projection_modularity.c', 'test_dual.c')
suites += files('test_multipartite.c', 'test_melamed.c')

if with_examples
  test('example_melamed', examples['melamed'], args: '1', timeout: 120)
endif
