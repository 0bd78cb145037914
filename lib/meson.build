# A directory includes headers only from the directories that precede it.
lib_sources = []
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
subdir('projection')
subdir('walktrap')
subdir('dual')
subdir('generate')
subdir('analysis')
subdir('sweep')
subdir('io')
subdir('update')
subdir('plot')

private_includes = include_directories('.')

version_script = '-Wl,--version-script=' + meson.current_source_dir() / 'bicomm.map'
# MinGW would make our DLL need its own, for one division.
link_args = cc.get_supported_link_arguments(windows ? '-static-libgcc' : version_script)
linkage = get_option('default_library') == 'static' ? ['-DBICOMM_STATIC'] : []

libbicomm = library(
  'bicomm',
  lib_sources,
  c_args: ['-DBICOMM_BUILDING', linkage],
  include_directories: [public_includes, private_includes],
  dependencies: [libm, threads],
  gnu_symbol_visibility: 'hidden',
  link_args: link_args,
  link_depends: 'bicomm.map',
  override_options: ['c_std=c2x'], # a subproject would otherwise inherit its parent's standard
  version: meson.project_version(),
  install: true,
)

bicomm_dep = declare_dependency(
  link_with: libbicomm,
  compile_args: linkage,
  include_directories: public_includes,
)
meson.override_dependency('bicomm', bicomm_dep)
