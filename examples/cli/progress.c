#include "progress.h"

#include <math.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

constexpr int MAX_BAR_WIDTH = 40;
constexpr double FIRST_DRAW_SECONDS = 0.25;
constexpr double REDRAW_SECONDS = 0.1;
/* Earlier estimates of the remaining time would be mostly noise. */
constexpr double MIN_ESTIMATE_SECONDS = 2;
constexpr double MIN_ESTIMATE_FRACTION = 0.01;

bool quiet;

static const char *current_step;
static double start_time, next_draw_time;
static bool is_bar_enabled;
static atomic_bool is_bar_visible;

void print_info(const char *format, ...)
{
    if (quiet) return;
    progress_erase();
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

const char *get_plural_suffix(int64_t count)
{
    return count == 1 ? "" : "s";
}

static double read_clock(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void progress_begin(const char *step)
{
    const char *terminal = getenv("TERM");
    is_bar_enabled =
        !quiet && isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    current_step = step;
    start_time = read_clock();
    next_draw_time = FIRST_DRAW_SECONDS;
}

static void draw_bar(double fraction, double elapsed)
{
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    int line_width = (window.ws_col ? window.ws_col : 80) - 1;

    char status_text[64];
    snprintf(status_text, sizeof status_text, "%3d%% %5.1f s", (int)(100 * fraction), elapsed);
    if (elapsed >= MIN_ESTIMATE_SECONDS && fraction >= MIN_ESTIMATE_FRACTION)
        snprintf(strchr(status_text, '\0'), sizeof status_text - strlen(status_text),
                 ", about %.0f s left", ceil(elapsed * (1 - fraction) / fraction));
    int width = line_width - (int)(strlen(current_step) + strlen(" [] ") + strlen(status_text));
    char bar[MAX_BAR_WIDTH + 1] = "";
    if (width > MAX_BAR_WIDTH) width = MAX_BAR_WIDTH;
    for (int i = 0; i < width; i++)
        bar[i] = i + 1 <= fraction * width ? '#' : '-';

    /* A line that wrapped could not be drawn over. */
    char line[160];
    snprintf(line, sizeof line, "%s [%s] %s", current_step, bar, status_text);
    is_bar_visible = true;
    fprintf(stderr, "\r%.*s\033[K", line_width, line);
}

/* A job that runs in the background would draw over the user's prompt. */
static bool is_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

int32_t progress_update(void *, double fraction)
{
    if (!is_bar_enabled) return 0;
    double elapsed = read_clock() - start_time;
    if (elapsed >= next_draw_time) {
        next_draw_time = elapsed + REDRAW_SECONDS;
        if (!is_in_background()) draw_bar(fraction, elapsed);
    }
    return 0;
}

double progress_end(void)
{
    double elapsed = read_clock() - start_time;
    is_bar_enabled = false;
    progress_erase();
    return elapsed;
}

void progress_erase(void)
{
    static const char erase[] = "\r\033[K";
    if (is_bar_visible) is_bar_visible = write(STDERR_FILENO, erase, sizeof erase - 1) < 0;
}
