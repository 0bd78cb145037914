# The suites link the library's objects, so they can reach its private functions too.
test_dependencies = declare_dependency(
  compile_args: '-DBICOMM_STATIC',
  dependencies: [cmocka.as_system(), libm, dependency('threads')],
)
test_support = static_library(
  'support',
  'support/oracle.c',
  'support/support.c',
  objects: libbicomm.extract_all_objects(recursive: true),
  include_directories: [public_includes, private_includes],
  dependencies: test_dependencies,
)

suites = []
subdir('base')
subdir('graph')
subdir('partition')
subdir('objective')
subdir('view')
subdir('problem')
subdir('moves')
subdir('multilevel')
subdir('memetic')
subdir('optimize')
subdir('algorithms')
subdir('blockmodel')
subdir('sweep')
subdir('projection')
subdir('walktrap')
subdir('dual')
subdir('generate')
subdir('analysis')
subdir('io')
subdir('update')
subdir('plot')
subdir('abi')

foreach source : suites
  name = fs.stem(source)
  suite = executable(
    name,
    source,
    include_directories: [public_includes, private_includes],
    link_with: test_support,
    dependencies: test_dependencies,
  )
  test(name, suite, workdir: meson.project_source_root(), suite: 'library', timeout: 120)
endforeach
subdir('faults')

if with_examples and not meson.is_cross_build()
  python = find_program('python3')
  test('includes', python, args: ['-B', files('layout/test_includes.py')])
  subdir('cli')
  subdir('bench')
  # Other programs could not link a sanitized library.
  if get_option('b_sanitize') == 'none'
    subdir('install')
    subdir('docs')
  endif
endif
