/* Every constant behind the planner's choices. They change how long a count takes, never the count.
 *
 * Work is in the meter's unit, about a nanosecond. `bench/run estimates` sets the estimates that
 * these give beside the time that each method really takes. */
#ifndef ODDWORD_GAME_METHODS_COSTS_H
#define ODDWORD_GAME_METHODS_COSTS_H

/* clang-format off */

/* The search, in the AVX2 kernel. Samples depend on these five, so changing one changes hints. */
#define ROOT_WORK             15     /* to set up, for each position */
#define NODE_WORK             40     /* for each child that is bounded */
#define ROW_WORK              6      /* and again for each position that it has left */
#define PAIR_WORK             10     /* for each step among the last positions */
#define BOX_WORK              30     /* for each box that is found */

/* The search's rough estimate, which looks at a system's shape alone. */
#define ROUGH_NODE_WORK       18     /* for each node of a tree without the bound */
#define ROUGH_BOX_WORK        120    /* for each expected box, with the nodes that lead to it */
#define ALL_EVEN_WIDENING     4      /* with no wrong guess to start from, the tree's top is wider */
#define ROUGH_BRANCHING       0.8    /* the share of the open positions that a node branches on */

/* The kernels. */
#define PORTABLE_SEARCH_SCALE 2.2    /* how much slower it searches than the other two */
#define AVX512_SUM_WORK       0.02   /* for each of the sum's terms and factors */
#define AVX2_SUM_WORK         0.03
#define PORTABLE_SUM_WORK     0.25

/* Building a system, the sum and reachability. */
#define SYSTEM_WORK           400    /* to build a system, for each guess */
#define KERNEL_SET_UP_WORK    2000   /* before a sum or a reachability walk */
#define MASKS_PER_WORK        32     /* reachability: bits of a position's bitmap */

/* The join. */
#define JOIN_SET_UP_WORK      170000 /* much of it the first touch of its tables */
#define HEAD_WORK             1.6    /* for each head */
#define TAIL_WORK             5.0    /* for each tail */
#define HIT_WORK              5.0    /* for each head that has a partner */
#define WORTH_PAIRING         1e6    /* a cheaper count is not worth reordering positions for */

/* The cascade. A node here is one with five positions left, and a live one has a match. */
#define CASCADE_SET_UP_WORK   1e6
#define SIEVE_WORK            8      /* for each way to choose a class at three positions */
#define CASCADE_NODE_WORK     150    /* for each node */
#define LIVE_NODE_WORK        400    /* more for each live one */
#define BOXES_PER_LIVE_NODE   20     /* at this many boxes a node, half of the nodes are live */
#define FURTHER_TARGET_SHARE  0.5    /* of one target's nodes: how many each other one adds */

/* Whether to search, given the cost of its rival: the best other method. */
#define SMALL_SHARE           0.15   /* of the rival's cost: what an unprobed search may spend */
#define LARGE_SHARE           0.5    /* the same, where the rival costs as much as a join */
#define WORTH_PROBING         3e5    /* with a cheaper rival, the rough estimate decides */
#define HIGH_STAKES           2e6    /* with a dearer one, even a good rough estimate is checked */
#define HOPELESS              2      /* no probe if the boxes alone would cost this many rivals */
#define FIRST_BREADTH         6      /* of the first probe */
#define FIRST_MARGIN          3.0    /* how far off that can be; within it, a second probe is made */
#define WORK_PER_BREADTH      2e4    /* of the rival's, for each position; keeps the second cheap */
#define MIN_SECOND_BREADTH    12     /* any narrower, and it would add nothing to the first */
#define MAX_SECOND_BREADTH    256
#define SECOND_MARGIN         1.6    /* the same for the second; CPUs differ as much again */
#define OVERRUN               1.2    /* times its estimate: when a probed search gives up */

/* Paging. */
#define DENSE_BOXES           1e5    /* with this many, a page is likely to lie in a small window */
#define CHEAP_COUNT_SHARE     0.25   /* of the join's cost: a count this cheap comes before any page */
#define WINDOW_SHARE          0.125  /* of the whole listing's cost: the dearest window to try */

/* clang-format on */

#endif
