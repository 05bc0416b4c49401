/* Every constant behind the planner's choices. They change how long a count takes, never the count.
 *
 * Work is in the meter's unit, about a nanosecond. `bench/run estimates` sets the estimates that
 * these give beside the time that each method really takes. */
#ifndef ODDWORD_GAME_METHODS_COSTS_H
#define ODDWORD_GAME_METHODS_COSTS_H

/* clang-format off */

/* What the search counts as it goes, at the speed of the AVX2 kernel. A sample ends at a limit on
 * this work, so changing one of these five can change a hint. */
#define ROOT_WORK             15     /* to set up, for each position */
#define NODE_WORK             40     /* to work out a node's slack */
#define ROW_WORK              6      /* more for each position that the node has left */
#define PAIR_WORK             10     /* for each step among the last positions */
#define BOX_WORK              30     /* for each box that is found */

/* The rough estimate of a search, which models a tree that the slack never prunes. */
#define ROUGH_NODE_WORK       18     /* for each of its nodes */
#define ROUGH_BOX_WORK        120    /* for each expected box, with the nodes that lead to it */
#define ROUGH_BRANCHING       0.8    /* a node's children, for each position that it has left */
#define ALL_EVEN_WIDENING     4      /* times more nodes when no guess starts out unmet */

/* The kernels. */
#define PORTABLE_SEARCH_SCALE 2.2    /* how much slower it searches than the other two */
#define AVX512_SUM_WORK       0.02   /* for each factor of each of the sum's terms */
#define AVX2_SUM_WORK         0.03
#define PORTABLE_SUM_WORK     0.25

/* Building a system, the sum and reachability. */
#define SYSTEM_WORK           400    /* to build a system, for each guess */
#define KERNEL_SET_UP_WORK    2000   /* before a sum or a reachability walk */
#define MASKS_PER_WORK        32     /* the bits of a bitmap that reachability fills in one unit */

/* The join. */
#define JOIN_SET_UP_WORK      170000 /* much of it the first touch of its tables */
#define HEAD_WORK             1.6    /* for each head */
#define TAIL_WORK             5.0    /* for each tail */
#define HIT_WORK              5.0    /* for each head that has a partner */
#define MOST_CACHE_PENALTY    1.6    /* times slower when its lists are far too long for the cache */
#define HEADS_PER_PENALTY     5e8    /* up to that, each such number of heads adds 1 to the factor */
#define WORTH_PAIRING         1e6    /* a cheaper count is not worth reordering positions for */
#define SMALL_JOIN_WORK       2e9    /* a join that is estimated at less than this, */
#define LOW_RANK_PER_LETTER   3.4    /* and whose rank is at most this, */
#define LUCKY_JOIN_SHARE      0.4    /* may take only this share of its estimate */

/* The cascade. A node here is one with five positions left, and a live one has a match. */
#define CASCADE_SET_UP_WORK   1e6
#define SIEVE_WORK            8      /* for each way to choose a class at three positions */
#define LIVE_SIEVE_WORK       33     /* more if nodes are live, since every pool then has every term */
#define CASCADE_NODE_WORK     170    /* for each node */
#define LIVE_NODE_WORK        250    /* more for each live one */
#define BOXES_PER_LIVE_NODE   20     /* with this many boxes for each node, half of them are live */
#define OVERLAP_WIDENING      1.3    /* times more nodes when even the first step has a pivot */
#define LIVE_NODE_SHARING     0.7    /* the share of live nodes that another target has made */
#define WORK_PER_VISIT        1.5e4  /* it lists as well if its cost is this much for each match */

/* Whether to search. The "rival" is the cost of the best other method. A probe estimates the search
 * from a random part of its tree; a greater "breadth" is a larger part, and a better estimate. */
#define SMALL_SHARE           0.15   /* without a probe, a search may spend this share of the rival */
#define LARGE_SHARE           0.5    /* or this, if the rival is at least JOIN_SET_UP_WORK */
#define WORTH_PROBING         3e5    /* no probe is made against a cheaper rival */
#define HIGH_STAKES           2e6    /* against a dearer one, even a low rough estimate is probed */
#define HOPELESS              2      /* no probe if the boxes alone would cost this many rivals */
#define FIRST_BREADTH         6      /* of the first probe */
#define FIRST_MARGIN          3.0    /* its estimate is multiplied by this, to be safe */
#define WORK_PER_BREADTH      2e4    /* the second probe's breadth is the stake over this and the length */
#define CLEAR_CASE_STAKE      0.25   /* the stake is the rival; after a low estimate, this share of that */
#define MIN_SECOND_BREADTH    12     /* a narrower one would add nothing to the first */
#define MAX_SECOND_BREADTH    256
#define SECOND_MARGIN         1.6    /* like FIRST_MARGIN; it also covers the differences of CPUs */
#define CASCADE_MARGIN        1.4    /* the like for the cascade, when it is the rival */
#define OVERRUN               1.2    /* a probed search gives up at this many times its estimate */

/* Paging. A window is the words that share a prefix with the page's start. */
#define DENSE_BOXES           1e5    /* with this many, a page is likely to lie in a small window */
#define CHEAP_COUNT_SHARE     0.25   /* a count at this share of the join's cost is made before a page */
#define WINDOW_SHARE          0.125  /* the dearest window to try, as a share of listing everything */

/* clang-format on */

#endif
