/* The CPU quota, read from made-up /proc and /sys folders. */
#include "app/cpus.h"
#include "support/scratch.h"

#include <limits.h>
#include <sched.h>
#include <string.h>

#define GROUPS "proc/self/cgroup"
#define MOUNT "sys/fs/cgroup/"

static const struct {
    unsigned quota;
    const char *files[4][2];
} systems[] = {
    {UINT_MAX, {{NULL}}},
    {UINT_MAX, {{GROUPS, "nonsense\n"}}},
    {UINT_MAX, {{GROUPS, "0::/\n"}, {MOUNT "cpu.max", "max 100000\n"}}},
    {2, {{GROUPS, "0::/\n"}, {MOUNT "cpu.max", "200000 100000\n"}}},
    {3, {{GROUPS, "0::/\n"}, {MOUNT "cpu.max", "200001 100000\n"}}},
    {1, {{GROUPS, "0::/\n"}, {MOUNT "cpu.max", "5000 100000\n"}}},
    {4,
     {{GROUPS, "0::/pod/box\n"},
      {MOUNT "pod/cpu.max", "400000 100000\n"},
      {MOUNT "pod/box/cpu.max", "800000 100000\n"}}},
    {UINT_MAX,
     {{GROUPS, "1:cpu:/\n"},
      {MOUNT "cpu/cpu.cfs_quota_us", "-1\n"},
      {MOUNT "cpu/cpu.cfs_period_us", "100000\n"}}},
    {3,
     {{GROUPS, "3:cpuset:/other\n2:cpuacct,cpu:/docker/f00\n0::/\n"},
      {MOUNT "cpu/cpu.cfs_quota_us", "150000\n"},
      {MOUNT "cpu/cpu.cfs_period_us", "50000\n"}}},
    {UINT_MAX,
     {{GROUPS, "3:cpuset:/other\n2:cpu:/\n"},
      {MOUNT "cpu/other/cpu.cfs_quota_us", "100000\n"},
      {MOUNT "cpu/other/cpu.cfs_period_us", "100000\n"}}},
};

START_TEST(reads_the_tightest_quota) {
    for (const char *const(*file)[2] = systems[_i].files; (*file)[0] != NULL; file++) {
        scratch_write((*file)[0], (*file)[1], strlen((*file)[1]));
    }
    ck_assert_uint_eq(cpus_quota(scratch_folder()), systems[_i].quota);
}

START_TEST(follows_the_affinity_mask) {
    cpu_set_t one = {0};
    CPU_SET(sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ck_assert_uint_eq(cpus_available(), 1);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_create, scratch_remove);
    tcase_add_loop_test(tests, reads_the_tightest_quota, 0, COUNT_OF(systems));
    tcase_add_test(tests, follows_the_affinity_mask);
}
