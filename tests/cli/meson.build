cli_suites = run_command(
  python,
  '-c',
  'import glob; print(*sorted(glob.glob("test_*.py", root_dir=r"@0@")))'.format(meson.current_source_dir()),
  check: true,
).stdout().split()

foreach file : cli_suites
  name = fs.stem(file).substring(5)
  test(
    'cli_' + name,
    python,
    args: ['-B', '-m', 'unittest', '-v', 'test_' + name],
    env: {'BICOMM': cli.full_path()},
    workdir: meson.current_source_dir(),
    depends: cli,
    suite: 'cli',
    timeout: 120,
  )
endforeach
