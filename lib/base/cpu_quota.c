#include "base/cpu_quota.h"

#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/platform.h"

constexpr size_t PATH_CAPACITY = 4096;

/* Parses the integer in field `field_index` of a file's first line. 0 if there is none. */
static int64_t read_integer(const char *directory, const char *name, int field_index)
{
    char path[2 * PATH_CAPACITY], line[64];
    (void)snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = bci_open_file(path);
    if (!file) return 0;
    const char *field = fgets(line, sizeof line, file);
    (void)fclose(file);
    for (int i = 0; field && i < field_index; i++)
        field = strchr(field + 1, ' ');
    return field ? strtoll(field, nullptr, 10) : 0;
}

/* "No quota" is "max" in v2 and -1 in v1. */
static int64_t read_group_quota(const char *directory, bool is_v2)
{
    int64_t quota = read_integer(directory, is_v2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0) return INT64_MAX;
    int64_t period = is_v2 ? read_integer(directory, "cpu.max", 1)
                           : read_integer(directory, "cpu.cfs_period_us", 0);
    return period > 0 ? (quota - 1) / period + 1 : INT64_MAX;
}

/* A container often mounts only its own group, so directories that do not exist are skipped. */
static int64_t read_hierarchy_quota(const char *mount_point, const char *group, bool is_v2)
{
    char directory[PATH_CAPACITY];
    (void)snprintf(directory, sizeof directory, "%s%s%s", mount_point, is_v2 ? "" : "/cpu", group);
    int64_t min_quota = INT64_MAX;
    for (;;) {
        int64_t quota = read_group_quota(directory, is_v2);
        min_quota = BCI_MIN(min_quota, quota);
        char *last_slash = strrchr(directory, '/');
        if (!last_slash || last_slash < directory + strlen(mount_point)) return min_quota;
        *last_slash = '\0';
    }
}

static bool has_cpu_controller(const char *controllers)
{
    for (const char *name = controllers; *name; name += strspn(name, ",")) {
        size_t length = strcspn(name, ",");
        if (length == strlen("cpu") && strncmp(name, "cpu", length) == 0) return true;
        name += length;
    }
    return false;
}

int64_t bci_read_cpu_quota(const char *membership_path, const char *mount_point)
{
    int64_t min_quota = INT64_MAX;
    FILE *file = bci_open_file(membership_path);
    if (!file) return min_quota;
    char line[PATH_CAPACITY / 2]; /* ID:CONTROLLERS:GROUP, with no controllers in v2 */
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : nullptr;
        if (!group) continue;
        *group++ = '\0';
        if (*controllers && !has_cpu_controller(controllers)) continue;
        int64_t quota = read_hierarchy_quota(mount_point, group, !*controllers);
        min_quota = BCI_MIN(min_quota, quota);
    }
    (void)fclose(file);
    return min_quota;
}
