/* The vector code. Each file in kernels/ is compiled once for each instruction set. */
#ifndef ODDWORD_GAME_METHODS_KERNEL_H
#define ODDWORD_GAME_METHODS_KERNEL_H

#include "game/methods/search.h"

enum {
    MAX_SUM_RANK = 48,
    SHORT_SUM_LENGTH = 9, /* the sum pads a word to this length, or else to the longest */
    /* Sets of masks are bitmaps, aligned and sized for the widest kernel. */
    MASK_SET_ALIGNMENT = 64,
    MASK_SET_MIN_RANK = 12,
};

/* Counts the matches by the character sum, in about 2^rank steps. */
typedef ow_status sum_function(const parity_system *system, work_meter *meter, int64_t *count);

/* Makes `to` the set of all XORs of a mask in `from` with a mask of the position. */
typedef void spread_function(const position *at, unsigned rank, const uint64_t *from, uint64_t *to);

/* Up to BLOCK_WORDS words, as a bitmap of those that have each letter at each position. */
enum { BLOCK_WORDS = 512 };
typedef struct {
    _Alignas(MASK_SET_ALIGNMENT) uint64_t having[OW_MAX_LENGTH][OW_MAX_ALPHABET][BLOCK_WORDS / 64];
} word_block;

/* Adds to each guess's total `weight` for every word of the block that answers it "odd". */
typedef void tally_function(const word_block *block, int32_t weight, word_set guesses,
                            int32_t totals[]);

typedef struct {
    const char *name;
    bool (*is_supported)(void);
    sum_function *sum;
    spread_function *spread;
    search_function *search;
    tally_function *tally;
    double sum_work; /* these two are in costs.h */
    double search_scale;
} kernel;

/* Each declares, or lists in that order, the functions of one kernel. */
#define DECLARE_KERNEL(name)                                                                       \
    sum_function owi_sum_##name;                                                                   \
    spread_function owi_spread_##name;                                                             \
    search_function owi_search_##name;                                                             \
    tally_function owi_tally_##name
#define FUNCTIONS_OF_KERNEL(name)                                                                  \
    owi_sum_##name, owi_spread_##name, owi_search_##name, owi_tally_##name

/* Fastest first. The last runs anywhere. */
extern const kernel owi_kernels[];
extern const size_t owi_kernel_count;

const kernel *owi_best_kernel(void);

#endif
