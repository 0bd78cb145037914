# Both package files find the prefix from their own location, so an installed tree can be moved.
libdir = get_option('libdir')
prefix = '${libdir}'
foreach directory : libdir.split('/')
  prefix = prefix / '..'
endforeach
if fs.is_absolute(libdir) # only when it lies outside the prefix
  prefix = get_option('prefix')
endif

has_shared = get_option('default_library') != 'static'
static_libs = (windows ? '' : '-pthread') + (libm.found() ? ' -lm' : '')
shared_directory = windows ? prefix / get_option('bindir') : '${libdir}'

package = {
  'VERSION': meson.project_version(),
  'POINTER_SIZE': cc.sizeof('void *'),
  'INCLUDEDIR': prefix / get_option('includedir'),
  'STATIC_LIBS': static_libs.strip(),
  'CFLAGS': has_shared ? '' : ' -DBICOMM_STATIC',
  'LIBS': has_shared ? '' : ' ' + static_libs,
  'LIBRARIES': get_option('default_library'),
  'SHARED_FILE': shared_directory / fs.name(libbicomm.full_path()),
}

foreach file, directory : {
  'bicomm.pc': 'pkgconfig',
  'bicomm-config.cmake': 'cmake/bicomm',
  'bicomm-config-version.cmake': 'cmake/bicomm',
}
  configure_file(
    input: file + '.in',
    output: file,
    configuration: package,
    install_dir: libdir / directory,
  )
endforeach
