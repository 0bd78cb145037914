suites += files('test_description_length.c', 'test_block_gains.c', 'test_block_model.c')
