#include "app/cpus.h"

#include "base/common.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static FILE *open_in(const char *folder, const char *name) {
    char path[PATH_MAX];
    const size_t size = (size_t)snprintf(path, sizeof path, "%s/%s", folder, name);
    return size < sizeof path ? fopen(path, "re") : NULL;
}

/* The number in a column of a one-line file. "max" and a missing file give 0. */
static long long read_column(const char *folder, const char *name, int column) {
    char line[64] = "";
    FILE *file = open_in(folder, name);
    if (file == NULL) {
        return 0;
    }
    char *at = fgets(line, sizeof line, file);
    fclose(file);
    long long value = 0;
    for (int i = 0; at != NULL && i <= column; i++) {
        value = strtoll(at, &at, 10);
    }
    return value;
}

static unsigned quota_in(const char *folder, bool version_2) {
    const long long quota = read_column(folder, version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    const long long period =
        version_2 ? read_column(folder, "cpu.max", 1) : read_column(folder, "cpu.cfs_period_us", 0);
    return quota > 0 && period > 0 ? (unsigned)MIN((quota - 1) / period + 1, UINT_MAX) : UINT_MAX;
}

/* Walking up also covers a container that sees its own group at the top of the mount. */
static unsigned quota_above(const char *root, const char *group, bool version_2) {
    char folder[PATH_MAX];
    const int top =
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s", root, version_2 ? "" : "/cpu");
    strncat(folder, group, sizeof folder - strlen(folder) - 1);

    unsigned tightest = UINT_MAX;
    for (char *end = strchr(folder, '\0'); end >= folder + top; end = strrchr(folder, '/')) {
        *end = '\0';
        const unsigned quota = quota_in(folder, version_2);
        tightest = MIN(tightest, quota);
    }
    return tightest;
}

static bool lists_cpu(char *controllers) {
    while (controllers != NULL) {
        if (strcmp(strsep(&controllers, ","), "cpu") == 0) {
            return true;
        }
    }
    return false;
}

unsigned cpus_quota(const char *root) {
    unsigned tightest = UINT_MAX;
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (groups == NULL) {
        return tightest;
    }
    /* Each line is "id:controllers:group", with no controllers in version 2. */
    char line[PATH_MAX];
    while (fgets(line, sizeof line, groups) != NULL) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        const char *group = strsep(&rest, "\n");
        const bool version_2 = group != NULL && controllers[0] == '\0';
        if (version_2 || (group != NULL && lists_cpu(controllers))) {
            const unsigned quota = quota_above(root, group, version_2);
            tightest = MIN(tightest, quota);
        }
    }
    fclose(groups);
    return tightest;
}

unsigned cpus_available(void) {
    cpu_set_t mask;
    const long allowed = sched_getaffinity(0, sizeof mask, &mask) == 0
                             ? CPU_COUNT(&mask)
                             : sysconf(_SC_NPROCESSORS_ONLN);
    const unsigned quota = cpus_quota("");
    return MIN((unsigned)MAX(allowed, 1), quota);
}
