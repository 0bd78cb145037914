/* The CPU quota of a Linux control group, as container runtimes and job schedulers set it. */
#ifndef BCI_BASE_CPU_QUOTA_H
#define BCI_BASE_CPU_QUOTA_H

#include <stdint.h>

/*
 * Returns the tightest quota of the process's cgroup and its ancestors in processors, rounded up,
 * or INT64_MAX if there is none. `membership_path` has the format of /proc/self/cgroup, and
 * `mount_point` holds the hierarchy of cgroup v2 or the controller directories of v1.
 */
int64_t bci_read_cpu_quota(const char *membership_path, const char *mount_point);

#endif
