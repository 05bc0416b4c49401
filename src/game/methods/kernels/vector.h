/* All that differs between the kernels. The build defines KERNEL, their name, and VECTOR_BITS. */
#ifndef ODDWORD_GAME_METHODS_KERNELS_VECTOR_H
#define ODDWORD_GAME_METHODS_KERNELS_VECTOR_H

#include "base/common.h"

#include <stdint.h>

#define PASTE(a, b) a##_##b
#define PASTE_VALUES(a, b) PASTE(a, b)
#define KERNEL_FUNCTION(name) PASTE_VALUES(name, KERNEL)

#define UNROLLED UNROLL(16)

typedef int16_t vector_i16 __attribute__((vector_size(VECTOR_BITS / 8)));
typedef int32_t vector_i32 __attribute__((vector_size(VECTOR_BITS / 4)));
typedef int64_t vector_i64 __attribute__((vector_size(VECTOR_BITS / 8)));
typedef uint64_t vector_u64 __attribute__((vector_size(VECTOR_BITS / 8), may_alias));

enum { LANES_16 = VECTOR_BITS / 16, LANES_64 = VECTOR_BITS / 64 };

#if VECTOR_BITS == 512 && defined __AVX512BW__
#include <immintrin.h>
#define X86(operation, a, b) ((vector_i64)_mm512_##operation((__m512i)(a), (__m512i)(b)))
#elif VECTOR_BITS == 256 && defined __AVX2__
#include <immintrin.h>
#define X86(operation, a, b) ((vector_i64)_mm256_##operation((__m256i)(a), (__m256i)(b)))
#endif

/* Adds each lane's a * b * c * d, exactly, to some lane of `sums`: two products to each. */
static ALWAYS_INLINE void add_products(vector_i64 sums[2], vector_i16 a, vector_i16 b, vector_i16 c,
                                       vector_i16 d) {
#ifdef X86
    /* madd sums neighbouring products, so with one of them masked out it widens the other. */
    const vector_u64 even_lanes = (vector_u64){0} + 0x0000FFFF0000FFFFU;
    UNROLLED
    for (size_t half = 0; half < 2; half++) {
        const vector_u64 lanes = half == 0 ? even_lanes : ~even_lanes;
        const vector_u64 ab = (vector_u64)X86(madd_epi16, a, (vector_u64)b & lanes);
        const vector_u64 cd = (vector_u64)X86(madd_epi16, c, (vector_u64)d & lanes);
        sums[half] += X86(mul_epi32, ab, cd) + X86(mul_epi32, ab >> 32, cd >> 32);
    }
#else
    const vector_i32 ab =
        __builtin_convertvector(a, vector_i32) * __builtin_convertvector(b, vector_i32);
    const vector_i32 cd =
        __builtin_convertvector(c, vector_i32) * __builtin_convertvector(d, vector_i32);
    UNROLLED
    for (size_t lane = 0; lane < LANES_16; lane++) {
        sums[lane % 2][lane / 4] += (int64_t)ab[lane] * cd[lane];
    }
#endif
}

#endif
