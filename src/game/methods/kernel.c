#include "game/methods/kernel.h"

#include "game/methods/costs.h"

DECLARE_KERNEL(avx512);
DECLARE_KERNEL(avx2);
DECLARE_KERNEL(portable);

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
    {"avx512", has_avx512, FUNCTIONS_OF_KERNEL(avx512), AVX512_SUM_WORK, 1},
    {"avx2", has_avx2, FUNCTIONS_OF_KERNEL(avx2), AVX2_SUM_WORK, 1},
#endif
    {"portable", always, FUNCTIONS_OF_KERNEL(portable), PORTABLE_SUM_WORK, PORTABLE_SEARCH_SCALE},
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
