test(
  'snippets',
  python,
  args: ['-B', files('test_snippets.py'), '-v'],
  env: {
    'BICOMM_LIBRARY': libbicomm.full_path(),
    'CC': ' '.join(cc.cmd_array()),
    'LDFLAGS': get_option('b_coverage') ? '--coverage' : '',
  },
  depends: libbicomm,
  suite: 'docs',
  timeout: 120,
)
