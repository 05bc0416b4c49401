/* What one call of the library works with. */
#ifndef ODDWORD_GAME_METHODS_SOLVER_H
#define ODDWORD_GAME_METHODS_SOLVER_H

#include "game/methods/kernel.h"

typedef enum { METHOD_SEARCH = 1, METHOD_SUM = 2, METHOD_REACH = 4, METHOD_CASCADE = 8 } method;

typedef struct {
    const kernel *vector_code;
    unsigned avoided; /* methods that a test or a benchmark rules out; the join always remains */
    work_meter meter;
} solver;

static inline solver solver_for(const ow_stop *stop) {
    return (solver){.vector_code = owi_best_kernel(), .meter = {.stop = stop}};
}

#endif
