#include "output.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "stop.h"

enum { MAX_SYMLINK_DEPTH = 40 };

static output *registered_outputs;

static bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

[[noreturn]] static void fail_write(const output *file)
{
    fail("cannot write %s: %s", is_standard_stream(file->path) ? "to standard output" : file->path,
         strerror(errno));
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_stream_of_file(FILE *stream, const struct stat *info)
{
    struct stat open_file;
    return fstat(fileno(stream), &open_file) == 0 && is_same_file(&open_file, info);
}

/* The length of a path up to and including its last slash. */
static int get_directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* `name`, taken relative to the directory that holds `path`. Release it with free(). */
static char *resolve_sibling_path(const char *path, const char *name)
{
    char *joined = nullptr;
    if (asprintf(&joined, "%.*s%s", *name == '/' ? 0 : get_directory_length(path), path, name) < 0)
        fail("out of memory");
    return joined;
}

/* Like realpath(), but the file need not exist, even at the end of a link. */
static char *find_target(const output *file)
{
    char *path = resolve_sibling_path("", file->path);
    char link[PATH_MAX];
    for (int i = 0; i < MAX_SYMLINK_DEPTH; i++) {
        ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0) break;
        link[length] = '\0';
        char *next = resolve_sibling_path(path, link);
        free(path);
        path = next;
    }
    char *directory = resolve_sibling_path(path, ".");
    char real_directory[PATH_MAX + 1];
    if (!realpath(directory, real_directory)) fail_write(file);
    memcpy(strchr(real_directory, '\0'), "/", 2);
    char *target = resolve_sibling_path(real_directory, path + get_directory_length(path));
    free(directory);
    free(path);
    return target;
}

static int create_temporary(output *file)
{
    char *name = resolve_sibling_path(file->target, ".bicomm-XXXXXX");
    block_signals(true);
    int descriptor = mkstemp(name);
    if (descriptor < 0) fail("cannot create a file beside %s: %s", file->path, strerror(errno));
    file->temporary = name;
    block_signals(false);
    return descriptor;
}

/* Signals must be blocked. */
static void clear_temporary_path(output *file)
{
    free(file->temporary);
    file->temporary = nullptr;
}

/* The old file's owner and permissions, as far as they can be kept, or those of any new file. */
static void set_permissions(const output *file, int descriptor)
{
    struct stat old;
    if (stat(file->target, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        old.st_mode = 0666 & ~mask;
    } else if (fchown(descriptor, old.st_uid, old.st_gid) != 0 &&
               fchown(descriptor, (uid_t)-1, old.st_gid) != 0) {
        old.st_mode &= ~(mode_t)S_IRWXG; /* these permissions were another group's */
    }
    fchmod(descriptor, old.st_mode & 0777); /* some file systems have no permissions */
}

/* Decides between a standard stream, writing in place, and replacing a target. */
static void select_destination(output *file)
{
    struct stat info;
    bool standard = is_standard_stream(file->path);
    if (!standard && stat(file->path, &info) != 0) {
        if (errno != ENOENT) fail_write(file);
        file->target = find_target(file);
    } else if (standard || is_stream_of_file(stdout, &info)) {
        file->stream = stdout;
    } else if (is_stream_of_file(stderr, &info)) {
        file->stream = stderr;
    } else if (S_ISDIR(info.st_mode)) {
        errno = EISDIR;
        fail_write(file);
    } else if (access(file->path, W_OK) != 0) {
        fail_write(file);
    } else if (S_ISREG(info.st_mode) && strncmp(file->path, "/dev/fd/", 8) != 0) {
        file->target = find_target(file);
    }
}

void validate_output(output *file)
{
    select_destination(file);
    for (const output *other = registered_outputs; other && file->target; other = other->next)
        if (other->target && strcmp(other->target, file->target) == 0)
            fail_usage("two outputs would go to %s", file->path);
    file->next = registered_outputs;
    registered_outputs = file;
    if (!file->target) return;

    /* Tests the permission only: a run that is killed by SIGKILL must leave no file. */
    close(create_temporary(file));
    block_signals(true);
    unlink(file->temporary);
    clear_temporary_path(file);
    block_signals(false);
}

void protect_input_path(const char *input)
{
    struct stat source;
    if ((is_standard_stream(input) ? fstat(STDIN_FILENO, &source) : stat(input, &source)) != 0)
        fail("cannot read %s: %s", input, strerror(errno));
    if (!S_ISREG(source.st_mode)) return;
    for (const output *file = registered_outputs; file; file = file->next) {
        struct stat info;
        if (file->stream ? is_stream_of_file(file->stream, &source)
                         : stat(file->path, &info) == 0 && is_same_file(&info, &source))
            fail_usage("%s is an input, so no output can go there",
                       is_standard_stream(input) ? file->path : input);
    }
}

FILE *get_output_stream(output *file)
{
    if (file->stream) return file->stream;
    if (file->target) {
        int descriptor = create_temporary(file);
        set_permissions(file, descriptor);
        file->stream = fdopen(descriptor, "w");
    } else {
        file->stream = fopen(file->path, "a");
    }
    if (!file->stream) fail_write(file);
    return file->stream;
}

int32_t output_write(void *file, const void *data, size_t length)
{
    if (fwrite(data, 1, length, get_output_stream(file)) != length) fail_write(file);
    return 0;
}

void output_close(output *file)
{
    FILE *stream = file->stream;
    if (!stream) return;
    if (fflush(stream) != 0 || ferror(stream)) fail_write(file);
    if (stream == stdout || stream == stderr) return;
    file->stream = nullptr;
    if (fclose(stream) != 0) fail_write(file);
}

void commit_outputs(void)
{
    for (output *file = registered_outputs; file; file = file->next)
        output_close(file);
    block_signals(true);
    for (output *file = registered_outputs; file; file = file->next) {
        if (file->temporary && rename(file->temporary, file->target) != 0) fail_write(file);
        clear_temporary_path(file);
    }
    /* Signals stay blocked: once the files are in place, the run has succeeded. */
}

void discard_outputs(void)
{
    for (const output *file = registered_outputs; file; file = file->next)
        if (file->temporary) unlink(file->temporary);
}
