cli_sources = files(
  'help.c',
  'labels.c',
  'levels.c',
  'main.c',
  'manual.c',
  'number.c',
  'objective.c',
  'options.c',
  'output.c',
  'plot.c',
  'progress.c',
  'projection.c',
  'result.c',
  'run.c',
  'search.c',
  'side_search.c',
  'stability.c',
  'stop.c',
  'summary.c',
  'table.c',
)

subdir('input')

foreach line : fs.read('commands.def').split('\n')
  if line.startswith('COMMAND(')
    cli_sources += files(line.substring(8, -1) + '.c')
  endif
endforeach

# The command carries the library's code, so it runs from any prefix and needs no search path.
cli = executable(
  'bicomm',
  cli_sources,
  objects: libbicomm.extract_all_objects(recursive: true),
  include_directories: public_includes,
  dependencies: [dependency('iconv'), libm, threads],
  install: true,
)

# It is made by running the command, which a cross build cannot do.
manual = []
if not meson.is_cross_build()
  manual = custom_target(
    'bicomm.1',
    output: 'bicomm.1',
    command: [cli, '--manual'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
