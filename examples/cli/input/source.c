#include "input/source.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <inttypes.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "stop.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

typedef struct stream {
    bicomm_source source; /* first, so that either pointer gives the other */
    int descriptor;
    pid_t gzip_process; /* 0 unless it writes to `descriptor` */
    const char *encoding;
    iconv_t converter;
    uint64_t bytes_read;
    char *next; /* the `pending_count` bytes of `raw` that are still to be converted */
    size_t pending_count;
    char raw[1 << 16];
    char name[];
} stream;

static iconv_t open_converter(const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        fail_usage("unknown encoding '%s'; 'iconv -l' lists the known ones", encoding);
    return converter;
}

void check_encoding(const char *encoding)
{
    if (encoding) iconv_close(open_converter(encoding));
}

const char *get_source_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

[[noreturn]] static void fail_reading(const stream *in)
{
    fail("cannot read %s: %s", in->source.name, strerror(errno));
}

static bool has_gzip_extension(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && strcasecmp(extension, ".gz") == 0;
}

/* Replaces in->descriptor by a pipe from gzip. With -f it copies a file that is not compressed. */
static void start_gzip(stream *in)
{
    int pipe_ends[2];
    if (pipe(pipe_ends) != 0) fail_reading(in);
    for (int i = 0; i < 2; i++)
        fcntl(pipe_ends[i], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in->descriptor, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDOUT_FILENO);
    /* SIGPIPE ends gzip silently if this process exits first. */
    sigset_t default_signals;
    sigemptyset(&default_signals);
    sigaddset(&default_signals, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &default_signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    char *arguments[] = {(char[]){"gzip"}, (char[]){"-dcf"}, nullptr};
    signal(SIGCHLD, SIG_DFL); /* an inherited SIG_IGN would discard the exit status */
    int error = posix_spawnp(&in->gzip_process, "gzip", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) fail("cannot run gzip to decompress %s: %s", in->source.name, strerror(error));
    close(in->descriptor);
    close(pipe_ends[1]);
    in->descriptor = pipe_ends[0];
}

/* A truncated or damaged file shows only in gzip's exit status. */
static void wait_for_gzip(stream *in)
{
    int status = 0;
    if (waitpid(in->gzip_process, &status, 0) < 0) fail_reading(in);
    in->gzip_process = 0;
    if (status != 0)
        fail("gzip cannot decompress %s: the file is damaged or truncated", in->source.name);
}

static int64_t read_raw(void *user, void *buffer, size_t capacity)
{
    stream *in = user;
    ssize_t count = read(in->descriptor, buffer, capacity);
    if (count < 0) fail_reading(in);
    if (count == 0 && in->gzip_process) wait_for_gzip(in);
    in->bytes_read += (uint64_t)count;
    return count;
}

[[noreturn]] static void fail_conversion(const stream *in)
{
    fail("%s: the text at byte %" PRIu64 " is not valid %s", in->source.name,
         in->bytes_read - in->pending_count + 1, in->encoding);
}

static int64_t read_converted(void *user, void *buffer, size_t capacity)
{
    stream *in = user;
    char *out = buffer;
    size_t free_space = capacity;
    for (;;) {
        if (iconv(in->converter, &in->next, &in->pending_count, &out, &free_space) == (size_t)-1 &&
            errno == EILSEQ)
            fail_conversion(in);
        if (free_space < capacity) break;

        /* What is left is at most the start of one character. */
        in->next = memmove(in->raw, in->next, in->pending_count);
        size_t count =
            (size_t)read_raw(in, in->raw + in->pending_count, sizeof in->raw - in->pending_count);
        in->pending_count += count;
        if (count > 0) continue;
        if (in->pending_count > 0) fail_conversion(in);
        iconv(in->converter, nullptr, nullptr, &out,
              &free_space); /* some hold the last letter back */
        break;
    }
    return (int64_t)(capacity - free_space);
}

bicomm_source *open_source(const char *path, const char *encoding)
{
    if (!path) return nullptr;
    const char *name = get_source_name(path);
    stream *in = allocate(1, sizeof *in + strlen(name) + 1);
    memcpy(in->name, name, strlen(name) + 1);
    in->source = (bicomm_source){.size = sizeof in->source, .name = in->name};
    bool is_stdin = strcmp(path, "-") == 0;
    if (!is_stdin && !encoding && !has_gzip_extension(path)) {
        in->source.path = in->name;
        return &in->source;
    }
    in->descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    struct stat info;
    if (in->descriptor < 0 || fstat(in->descriptor, &info) != 0) fail_reading(in);
    if (has_gzip_extension(path))
        start_gzip(in);
    else if (S_ISREG(info.st_mode))
        in->source.length = (uint64_t)info.st_size;
    if (encoding) in->converter = open_converter(encoding);
    in->encoding = encoding;
    in->next = in->raw;
    in->source.read = encoding ? read_converted : read_raw;
    in->source.user = in;
    return &in->source;
}

void close_source(bicomm_source *source)
{
    stream *in = (stream *)source;
    if (!in) return;
    if (in->encoding) iconv_close(in->converter);
    if (in->descriptor != STDIN_FILENO) close(in->descriptor);
    free(in);
}
