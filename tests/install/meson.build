test(
  'install',
  python,
  args: ['-B', files('test_install.py'), '-v'],
  env: {
    'BICOMM_BUILD_ROOT': meson.project_build_root(),
    'BICOMM_LIBRARIES': get_option('default_library'),
    'BICOMM_WERROR': get_option('werror').to_string(),
    'CC': ' '.join(cc.cmd_array()),
  },
  depends: [cli, manual, get_option('default_library') == 'both' ? libbicomm.get_static_lib() : [], libbicomm],
  suite: 'install',
  timeout: 120,
)
