# A project that gets libbicomm through subprojects/bicomm.wrap. Its C standard is not ours.
project('consumer', 'c', default_options: ['c_std=c99'])

executable('consumer', 'minimal.c', dependencies: dependency('bicomm', version: '>=1.0'))
