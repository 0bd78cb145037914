lib_sources += files(
  'compare.c',
  'contributions.c',
  'curveball.c',
  'hypergeometric.c',
  'normalized.c',
  'null_model.c',
  'order.c',
  'patefield.c',
  'roles.c',
  'shares.c',
  'significance.c',
  'stability.c',
)
