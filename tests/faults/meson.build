# The linker routes the library's thread starts through the fault injector, so the library needs no test hooks.
wrappers = ['-Wl,--wrap=bci_thread_start', '-Wl,--wrap=bci_thread_join']
wrappers += ['-Wl,--wrap=malloc', '-Wl,--wrap=realloc']
if not cc.has_link_argument('-Wl,--wrap=bci_thread_start') or get_option('b_lto')
  subdir_done()
endif

fault_injector = static_library(
  'fault_injector',
  'inputs.c',
  'operations.c',
  'operations/block_model.c',
  'operations/describe.c',
  'operations/dual.c',
  'operations/generate.c',
  'operations/io.c',
  'operations/named_algorithm.c',
  'operations/null_model.c',
  'operations/search.c',
  'operations/sweep.c',
  'fault_injector.c',
  include_directories: [public_includes, private_includes, '..'],
  dependencies: test_dependencies,
)

foreach name : ['test_faults', 'test_hosts']
  suite = executable(
    name,
    name + '.c',
    include_directories: [public_includes, private_includes, '..'],
    link_args: wrappers,
    link_whole: fault_injector,
    link_with: test_support,
    dependencies: test_dependencies,
  )
  test(
    name,
    suite,
    args: {'none': [], 'thread': 'threads'}.get(get_option('b_sanitize'), 'sampled'),
    workdir: meson.project_source_root(),
    suite: 'library',
    priority: 1, # the longest suites start first
    timeout: 120,
  )
endforeach

test('fault_coverage', find_program('python3'), args: ['-B', files('test_coverage.py')])
