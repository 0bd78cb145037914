/*
 * Atomic output files. A regular file is written under a temporary name, and
 * takes the real one only when the whole command has succeeded. Pipes and devices are written
 * directly.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdint.h>
#include <stdio.h>

/* Declare one as static, and name it in an option. */
typedef struct output {
    const char
        *path; /* as the user gave it; nullptr if not requested, and "-" for standard output */

    /* The rest is private. */
    FILE *stream;
    char *target;    /* the regular file to replace, with links followed */
    char *temporary; /* exists on disk whenever it is set */
    struct output *next;
} output;

/* A stream for stdio, whose errors output_close() will notice. */
FILE *get_output_stream(output *file);
/* A bicomm_write_fn for an `output *`. It fails with the system's reason. */
int32_t output_write(void *file, const void *data, size_t length);
/* Fails if anything could not be written. Optional: commit_outputs() closes the rest. */
void output_close(output *file);

/* Fails now, before any long work, if the file could not be written later. */
void validate_output(output *file);
/* Fails if a validated output would overwrite this input, or if the input does not exist. */
void protect_input_path(const char *input);
/* Gives each written file its real name. */
void commit_outputs(void);
/* Removes the temporary files. Safe in a signal handler. */
void discard_outputs(void);

#endif
