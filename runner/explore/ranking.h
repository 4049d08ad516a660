/* Chooses the places that the runs of a round go on from. */
#ifndef RUNNER_EXPLORE_RANKING_H
#define RUNNER_EXPLORE_RANKING_H

#include "runner/explore/known_states.h"

typedef enum search_aim {
    AIM_PROGRESS, /* the place that looks most like a step that has hardly been tried */
    AIM_VARIETY,  /* any place, and a rare one more often, even if no input seems to lead to it */
    AIM_COUNT
} search_aim;

/* A place's best value for an aim. It costs its visits times its factor, and less is better. */
typedef struct place_cost {
    double visits; /* besides the place's own tries */
    double factor; /* 0 where no value has that place any more */
} place_cost;

/* A zeroed one is empty. */
typedef struct ranking {
    LIST(place_cost) costs[AIM_COUNT]; /* one for each place */
} ranking;

/* Before a round. False where memory ran out. */
bool ranking_update(ranking *self, const known_states *known);

/* Picks a place by a random number, and counts a try of it. False where there is none. */
bool ranking_choose(const ranking *self, known_states *known, search_aim aim, uint64_t chance,
                    run_prefix *chosen);

void ranking_clear(ranking *self);

#endif
