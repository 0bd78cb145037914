#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "stop.h"

constexpr size_t MAX_OPTIONS = 128;
/* getopt_long() returns OPERAND for an operand, and FIRST_LONG_OPTION + i for entries[i]. */
enum { OPERAND = 1, FIRST_LONG_OPTION = 256 };

/* The chosen command's options and operands, each with the text that it was given or nullptr. */
static struct entry {
    const option *spec;
    const char *text;
} entries[MAX_OPTIONS];
static size_t entry_count;

int32_t find_choice(const char *choices, const char *word)
{
    for (int32_t index = 0;; index++) {
        size_t length = strcspn(choices, "|");
        if (strlen(word) == length && strncasecmp(choices, word, length) == 0) return index;
        if (!choices[length]) return -1;
        choices += length + 1;
    }
}

[[noreturn]] static void fail_value(const option *spec, const char *expected, const char *text)
{
    char range[80] = "";
    if (spec->min == ABOVE_ZERO)
        snprintf(range, sizeof range, " above 0");
    else if (spec->min != spec->max && isfinite(spec->min))
        snprintf(range, sizeof range, " from %.15g", spec->min);
    if (spec->min != spec->max && isfinite(spec->max))
        snprintf(range + strlen(range), sizeof range - strlen(range), " up to %.15g", spec->max);
    fail_usage("%s%s takes %s%s, not '%s'", spec->name ? "--" : "",
               spec->name ? spec->name : spec->value, expected, range, text);
}

static double parse_number(const option *spec, const char *text, bool is_integer)
{
    char *end = nullptr;
    double value = strtod(text, &end);
    bool in_range = spec->min == spec->max || (value >= spec->min && value <= spec->max);
    if (end == text || *end || !isfinite(value) || !in_range ||
        (is_integer && (value != floor(value) || fabs(value) > 0x1p53)))
        fail_value(spec, is_integer ? "a whole number" : "a number", text);
    return value;
}

static uint64_t parse_seed(const option *spec, const char *text)
{
    char *end = nullptr;
    errno = 0;
    uint64_t value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno)
        fail_value(spec, "a whole number from 0 up to 2^64 - 1", text);
    return value;
}

static void append_text(text_list *list, const char *text)
{
    const char **items =
        (const char **)realloc((void *)list->items, (list->count + 1) * sizeof *items);
    if (!items) fail("out of memory");
    items[list->count] = text;
    *list = (text_list){items, list->count + 1};
}

static void store_value(struct entry *entry, const char *text)
{
    const option *spec = entry->spec;
    if (entry->text && !spec->texts && strcmp(entry->text, text) != 0)
        fail_usage("--%s is given twice, as '%s' and as '%s'", spec->name, entry->text, text);
    entry->text = text;
    if (spec->flag) *spec->flag = true;
    if (spec->seed) *spec->seed = parse_seed(spec, text);
    if (spec->integer) *spec->integer = (int64_t)parse_number(spec, text, true);
    if (spec->number) *spec->number = parse_number(spec, text, false);
    if (spec->choice) {
        *spec->choice = find_choice(spec->choices, text);
        if (*spec->choice < 0) fail_value(spec, spec->choices, text);
    }
    if (!*text) fail_value(spec, "a value", text);
    if (spec->text) *spec->text = text;
    if (spec->texts) append_text(spec->texts, text);
    if (spec->input) *spec->input = text;
    if (spec->output) spec->output->path = text;
}

static struct entry *find_by_name(const char *name, size_t length)
{
    for (struct entry *entry = entries; entry < entries + entry_count; entry++) {
        const char *known = entry->spec->name;
        if (known && strlen(known) == length && strncmp(known, name, length) == 0) return entry;
    }
    return nullptr;
}

static struct entry *find_by_letter(char letter)
{
    for (struct entry *entry = entries; entry < entries + entry_count; entry++)
        if (entry->spec->letter == letter) return entry;
    return nullptr;
}

static struct entry *find_next_operand(void)
{
    for (struct entry *entry = entries; entry < entries + entry_count; entry++)
        if (!entry->spec->name && !entry->text) return entry;
    return nullptr;
}

bool is_option_given(const char *name)
{
    const struct entry *entry = find_by_name(name, strlen(name));
    return entry && entry->text;
}

static void store_operand(const char *text)
{
    struct entry *operand = find_next_operand();
    if (!operand) fail_usage("unexpected argument '%s'", text);
    store_value(operand, text);
}

/*
 * Stores the option that getopt_long() returned as `code` while it scanned `argument`. An
 * abbreviation is refused, because an option added later could change its meaning.
 */
static void store_option(int code, const char *argument)
{
    bool is_long = argument[1] == '-', is_error = code == '?' || code == ':';
    const char short_form[] = {'-', (char)(is_error ? optopt : code), '\0'};
    const char *form = is_long ? argument : short_form;
    size_t length = strcspn(form, "=");
    struct entry *entry = is_long ? find_by_name(form + 2, length - 2) : find_by_letter(form[1]);
    if (!entry) fail_usage("%s has no option %.*s", command_name, (int)length, form);
    if (code == '?') fail_usage("--%s takes no value", entry->spec->name);
    if (entry->spec->flag) {
        store_value(entry, entry->spec->name);
        return;
    }
    /* Otherwise "-o --quiet" would write a file of that name. */
    bool has_attached_value = is_long ? argument[length] == '=' : argument[2] != '\0';
    if (code == ':' || (!has_attached_value && strncmp(optarg, "--", 2) == 0))
        fail_usage("%s needs a value", form);
    store_value(entry, optarg);
}

static void parse_arguments(int argc, char **argv)
{
    struct option long_options[MAX_OPTIONS + 1] = {};
    /* "-" returns operands in order, and ":" leaves the messages to store_option(). */
    char short_options[2 * MAX_OPTIONS + 3] = "-:";
    for (size_t i = 0, count = 0; i < entry_count; i++) {
        const option *spec = entries[i].spec;
        if (!spec->name) continue;
        long_options[count++] =
            (struct option){spec->name, spec->flag ? no_argument : required_argument, nullptr,
                            FIRST_LONG_OPTION + (int)i};
        if (spec->letter)
            sprintf(strchr(short_options, '\0'), "%c%s", spec->letter, spec->flag ? "" : ":");
    }
    while (optind < argc) {
        const char *argument = argv[optind];
        if (strcmp(argument, "-") == 0) { /* musl's getopt_long() would stop here */
            store_operand(argv[optind++]);
            continue;
        }
        int code = getopt_long(argc, argv, short_options, long_options, nullptr);
        if (code == -1) break;
        if (code == OPERAND)
            store_operand(optarg);
        else
            store_option(code, argument);
    }
    while (optind < argc) /* the arguments after "--" */
        store_operand(argv[optind++]);
    const struct entry *missing = find_next_operand();
    if (missing) fail_usage("%s needs %s", command_name, missing->spec->value);
}

static void validate_files(void)
{
    for (const struct entry *entry = entries; entry < entries + entry_count; entry++)
        if (entry->spec->output && entry->spec->output->path) validate_output(entry->spec->output);

    int stdin_count = 0;
    for (const struct entry *entry = entries; entry < entries + entry_count; entry++)
        if (entry->spec->input && entry->text) {
            stdin_count += strcmp(entry->text, "-") == 0;
            if (stdin_count > 1) fail_usage("only one input can come from standard input");
            protect_input_path(entry->text);
        }
}

void parse_options(const option_group *const *groups, int argc, char **argv)
{
    for (const option_group *const *group = groups; *group; group++)
        for (const option *spec = (*group)->options; spec->help; spec++) {
            if (entry_count == MAX_OPTIONS) fail("%s declares too many options", command_name);
            entries[entry_count++].spec = spec;
        }
    parse_arguments(argc, argv);
    for (const option_group *const *group = groups; *group; group++)
        if ((*group)->validate) (*group)->validate();
    validate_files();
}
