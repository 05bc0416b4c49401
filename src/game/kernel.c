#include "game/kernel.h"

sum_function ow_sum_portable, ow_sum_avx2, ow_sum_avx512;
spread_function ow_spread_portable, ow_spread_avx2, ow_spread_avx512;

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

const kernel ow_kernels[] = {
#ifdef __x86_64__
    {"avx512", has_avx512, ow_sum_avx512, ow_spread_avx512, 0.02},
    {"avx2", has_avx2, ow_sum_avx2, ow_spread_avx2, 0.03},
#endif
    {"portable", always, ow_sum_portable, ow_spread_portable, 0.25},
};

const size_t ow_kernel_count = COUNT_OF(ow_kernels);

const kernel *ow_best_kernel(void) {
    const kernel *best = ow_kernels;
    while (!best->is_supported()) {
        best++;
    }
    return best;
}

const char *ow_kernel_name(void) {
    return ow_best_kernel()->name;
}
