/* CPU quotas, read from cgroup hierarchies in a temporary directory. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cpu_quota.h"
#include "support/support.h"

static char root[32];

static void write_file(const char *path, const char *content)
{
    FILE *file = fopen(path, "w");
    if (!file) abort();
    assert_true(fputs(content, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static int64_t read_quota(const char *membership)
{
    write_file("membership", membership);
    return bci_read_cpu_quota("membership", root);
}

static void v2_quota_is_the_minimum_over_ancestors_rounded_up(void **)
{
    assert_int_equal(mkdir("job", 0700) | mkdir("job/step", 0700), 0);
    write_file("job/step/cpu.max", "max 100000\n");
    assert_int_equal(read_quota("0::/job/step\n"), INT64_MAX);
    write_file("job/cpu.max", "250000 100000\n");
    assert_int_equal(read_quota("0::/job/step\n"), 3);
    write_file("job/step/cpu.max", "5000 100000\n");
    assert_int_equal(read_quota("0::/job/step\n"), 1);
    assert_int_equal(read_quota("0::/\n"), INT64_MAX);
}

static void v1_quota_is_found_at_the_mount_point_of_a_container(void **)
{
    assert_int_equal(mkdir("cpu", 0700), 0);
    write_file("cpu/cpu.cfs_period_us", "100000\n");
    write_file("cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(read_quota("4:cpu,cpuacct:/docker/1\n"), INT64_MAX);
    write_file("cpu/cpu.cfs_quota_us", "400000\n");
    assert_int_equal(read_quota("5:memory:/\n4:cpuacct,cpu:/docker/1\n"), 4);
    assert_int_equal(read_quota("3:cpuset:/docker/1\nmalformed\n"), INT64_MAX);
    assert_int_equal(bci_read_cpu_quota("absent", root), INT64_MAX);
}

static int set_up(void **)
{
    (void)snprintf(root, sizeof root, "/tmp/bicomm-XXXXXX");
    return mkdtemp(root) ? chdir(root) : -1;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

static int tear_down(void **)
{
    return nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS); // NOLINT(concurrency-mt-unsafe)
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(v2_quota_is_the_minimum_over_ancestors_rounded_up),
        cmocka_unit_test(v1_quota_is_found_at_the_mount_point_of_a_container),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
