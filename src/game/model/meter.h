/* Counts work so as to poll the caller's ow_stop at a steady pace, without reading a clock.
 *
 * Work and cost estimates share one unit: about a nanosecond of a 3 GHz core. */
#ifndef ODDWORD_GAME_MODEL_METER_H
#define ODDWORD_GAME_MODEL_METER_H

#include "base/common.h"

#include <stdint.h>

enum { WORK_BETWEEN_POLLS = 250000 };

typedef struct {
    const ow_stop *stop;
    uint64_t since_poll;
} work_meter;

/* False when the caller wants the work stopped. */
static inline bool keep_working(work_meter *meter, uint64_t work_done) {
    meter->since_poll += work_done;
    if (meter->since_poll < WORK_BETWEEN_POLLS) {
        return true;
    }
    meter->since_poll = 0;
    return !stop_requested(meter->stop);
}

#endif
