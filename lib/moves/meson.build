lib_sources += files(
  'driver.c',
  'general_gain.c',
  'local_moving.c',
  'lookahead.c',
  'move_log.c',
  'product_gain.c',
  'schedule.c',
  'state.c',
  'workspace.c',
)
