lib_sources += files(
  'coarsening.c',
  'community_limit.c',
  'leiden_refinement.c',
  'pin_assignment.c',
  'postprocess.c',
  'star_clustering.c',
  'vcycle.c',
)
