suites += files(
  'test_edge_lists.c',
  'test_formats.c',
  'test_import.c',
  'test_layout_rules.c',
  'test_membership.c',
  'test_numbers.c',
  'test_sources.c',
  'test_tables.c',
  'test_writers.c',
)
