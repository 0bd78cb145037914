lib_sources += files(
  'annealing.c',
  'crossover.c',
  'heat_bath.c',
  'perturbation.c',
  'population.c',
)
