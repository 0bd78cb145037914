lib_sources += files('annealing.c', 'brim.c', 'lpawb.c', 'registry.c', 'solver.c')
