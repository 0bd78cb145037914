cli_sources += files('input.c', 'source.c')
