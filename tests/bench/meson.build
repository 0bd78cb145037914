driver = executable('driver', 'driver.c', 'plugin.c', dependencies: [bicomm_dep, libm])

test(
  'bench_driver',
  python,
  args: ['-B', '-m', 'unittest', '-v', 'test_driver'],
  env: {'DRIVER': driver.full_path()},
  workdir: meson.current_source_dir(),
  depends: driver,
  timeout: 120,
)

executable('cancel', 'cancel.c', dependencies: [bicomm_dep, libm])
