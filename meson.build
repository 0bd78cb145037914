project(
  'bicomm',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'c_std=c2x', # C23, by the name that Meson 1.0 also accepts
    'warning_level=3',
    'buildtype=release',
    'default_library=both',
  ],
)

fs = import('fs')
cc = meson.get_compiler('c')
compiler_versions = {'gcc': '16', 'clang': '22'}
if not cc.version().version_compare('>=' + compiler_versions.get(cc.get_id(), '0'))
  error(
    'libbicomm is written in C23 and needs GCC 16 or clang 22, but the compiler is',
    cc.get_id(),
    cc.version() + '. Install one (apt-get install clang-22, or conda install gcc=16) and set CC.',
  )
endif
libm = cc.find_library('m', required: false)
windows = host_machine.system() == 'windows'
threads = windows ? [] : dependency('threads')

# Fused multiply-adds would make results differ between processors.
add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wconversion',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

if get_option('buildtype') == 'debug' or get_option('b_sanitize') != 'none'
  add_project_arguments('-DBCI_ENABLE_ASSERTIONS', language: 'c')
endif

# MinGW's isfinite() and isnan() convert to float in a branch that is never taken.
if windows
  add_project_arguments(cc.get_supported_arguments('-Wno-float-conversion'), language: 'c')
endif

# Compilers avoid PREFETCHW by default. Some 32-bit processors fault on it.
if host_machine.cpu_family() == 'x86_64'
  add_project_arguments(cc.get_supported_arguments('-mprfchw'), language: 'c')
endif

public_includes = include_directories('include')
foreach line : ['MAJOR @0@', 'MINOR @1@', 'PATCH @2@']
  parts = meson.project_version().split('.')
  macro = '#define BICOMM_VERSION_' + line.format(parts[0], parts[1], parts[2])
  assert(fs.read('include/bicomm/status.h').contains(macro + '\n'), 'status.h must have ' + macro)
endforeach
install_subdir('include/bicomm', install_dir: get_option('includedir'))

subdir('lib')
subdir('pkgconfig')

# A parent project gets the library alone, and so does Windows: the command needs POSIX.
with_examples = not meson.is_subproject() and not windows
if with_examples
  subdir('examples')
endif

if get_option('python')
  subdir('examples/python')
endif

cmocka = dependency('cmocka', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if cmocka.found()
  subdir('tests')
endif
