#include "server/workers/lanes.h"

#include "app/clock.h"

const lane_rule lane_rules[] = {
    [LANE_QUICK] = {"quick", NEVER},
    [LANE_SHORT] = {"short", 2 * MILLISECOND},
    [LANE_MEDIUM] = {"medium", 25 * MILLISECOND},
    [LANE_LONG] = {"long", NEVER},
};

void lanes_init(lane_set *lanes, unsigned workers, unsigned queue) {
    *lanes = (lane_set){.workers = workers, .queue = queue};
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        list_init(&lanes->queues[lane]);
    }
}

bool lanes_add(lane_set *lanes, lane_job *job, lane_id lane) {
    lane_load *load = &lanes->loads[lane];
    if (load->waiting + load->busy >= lanes->workers + lanes->queue) {
        return false;
    }
    job->lane = lane;
    list_append(&lanes->queues[lane], &job->link);
    load->waiting++;
    return true;
}

bool lanes_remove(lane_set *lanes, lane_job *job) {
    if (list_is_empty(&job->link)) {
        return false;
    }
    list_remove(&job->link);
    lanes->loads[job->lane].waiting--;
    return true;
}

/* LANE_COUNT when there is none. */
static lane_id first_ready_lane(const lane_set *lanes) {
    lane_id lane = LANE_QUICK;
    while (lane < LANE_COUNT &&
           (lanes->loads[lane].waiting == 0 || lanes->loads[lane].busy == lanes->workers)) {
        lane++;
    }
    return lane;
}

bool lanes_can_start(const lane_set *lanes) {
    return first_ready_lane(lanes) < LANE_COUNT;
}

/* After a burst of long requests, the lanes with turns are full of jobs that will each use a whole
 * one. Taking every second job from the back lets a newcomer pass them, and starves nobody. */
lane_job *lanes_start(lane_set *lanes) {
    const lane_id lane = first_ready_lane(lanes);
    if (lane == LANE_COUNT) {
        return NULL;
    }
    const list *queue = &lanes->queues[lane];
    const bool newest = lanes->newest_next[lane];
    lanes->newest_next[lane] = !newest && lane_rules[lane].turn != NEVER;

    lane_job *job = CONTAINER_OF(newest ? queue->previous : queue->next, lane_job, link);
    lanes_remove(lanes, job);
    lanes->loads[lane].busy++;
    return job;
}

bool lanes_move_on(lane_set *lanes, lane_job *job) {
    lane_load *next = &lanes->loads[job->lane + 1];
    if (next->busy + next->waiting >= lanes->workers) {
        return false;
    }
    lanes_end(lanes, job);
    job->lane++;
    next->busy++;
    return true;
}

void lanes_end(lane_set *lanes, const lane_job *job) {
    lanes->loads[job->lane].busy--;
}

unsigned lanes_busy(const lane_set *lanes) {
    unsigned busy = 0;
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        busy += lanes->loads[lane].busy;
    }
    return busy;
}
