#include "game/methods/kernel.h"

sum_function owi_sum_portable, owi_sum_avx2, owi_sum_avx512;
spread_function owi_spread_portable, owi_spread_avx2, owi_spread_avx512;
tally_function owi_tally_portable, owi_tally_avx2, owi_tally_avx512;

/* The compiler's runtime asks the CPU once, at start-up; these only read its answer. */
#ifdef __x86_64__
static bool has_avx512(void) {
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
}

static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2");
}
#endif

static bool always(void) {
    return true;
}

const kernel owi_kernels[] = {
#ifdef __x86_64__
    {"avx512", has_avx512, owi_sum_avx512, owi_spread_avx512, 0.02, owi_tally_avx512},
    {"avx2", has_avx2, owi_sum_avx2, owi_spread_avx2, 0.03, owi_tally_avx2},
#endif
    {"portable", always, owi_sum_portable, owi_spread_portable, 0.25, owi_tally_portable},
};

const size_t owi_kernel_count = COUNT_OF(owi_kernels);

const kernel *owi_best_kernel(void) {
    const kernel *best = owi_kernels;
    while (!best->is_supported()) {
        best++;
    }
    return best;
}

const char *ow_kernel_name(void) {
    return owi_best_kernel()->name;
}
