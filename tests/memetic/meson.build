suites += files(
  'test_memetic_phases.c',
)
