/* How many CPUs the process can really use, which in a container is not how many there are. */
#ifndef ODDWORD_APP_CPUS_H
#define ODDWORD_APP_CPUS_H

/* The smaller of the affinity mask and the cgroup quota; at least 1. */
unsigned cpus_available(void);

/* The tightest quota of the process's cgroup and its ancestors (version 1 or 2), rounded up to
 * whole CPUs; UINT_MAX when there is none. /proc and /sys are looked for under `root`. */
unsigned cpus_quota(const char *root);

#endif
