# The package depends on no Python ABI, so one wheel serves every version. The command makes the
# wheel platform-specific; where there is no command, the platlib directory must.
python = import('python').find_installation(pure: with_examples)
package_directory = python.get_install_dir() / 'bicomm'

install_subdir(
  'bicomm',
  install_dir: python.get_install_dir(),
  exclude_directories: '__pycache__',
  install_tag: 'python-runtime',
)

python_targets = [
  shared_library(
    'bicomm',
    objects: libbicomm.extract_all_objects(recursive: true),
    dependencies: [libm, threads],
    link_args: link_args,
    name_prefix: 'lib',
    install: true,
    install_dir: package_directory,
    install_tag: 'python-runtime',
  ),
  custom_target(
    input: ['generate_c_api.py', '../../include/bicomm/bicomm.h'],
    output: '_c_api.py',
    depfile: '_c_api.d',
    command: [python, '@INPUT@', '@OUTPUT@', '@DEPFILE@'],
    install: true,
    install_dir: package_directory,
    install_tag: 'python-runtime',
  ),
]

alias_target('python-package', python_targets, with_examples ? cli : [])
