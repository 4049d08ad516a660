/* A place grows dearer with each run that reaches its value or is sent to it. */
#include "runner/explore/ranking.h"

#include "common/hash.h"

#include <stdlib.h>

enum {
    DOUBLING_LENGTH = 2000, /* a way of so many iterations costs twice as much */
    TRIES_PER_VISIT = 3     /* a step takes many tries, so reaching a value counts as several */
};

static double total_of(place_cost cost, const known_place *place)
{
    return (cost.visits + place->tries) * cost.factor;
}

static void offer(place_cost *best, place_cost offered, const known_place *place)
{
    offered.factor *= (double)(DOUBLING_LENGTH + place->way.length);
    if (best->factor == 0 || total_of(offered, place) < total_of(*best, place))
        *best = offered;
}

bool ranking_update(ranking *self, const known_states *known)
{
    for (size_t aim = 0; aim < AIM_COUNT; aim++) {
        self->costs[aim].count = 0;
        while (self->costs[aim].count < known->places.count) {
            if (!LIST_ADD(&self->costs[aim], (place_cost){0}))
                return false;
        }
    }
    for (size_t i = 0; i < known->values.count; i++) {
        const known_value *value = &known->values.items[i];
        const known_place *place = &known->places.items[value->place];
        const double visits = (double)value->reached * TRIES_PER_VISIT + value->earlier_tries;
        offer(&self->costs[AIM_PROGRESS].items[value->place],
              (place_cost){visits, known_states_doubt(known, value)}, place);
        offer(&self->costs[AIM_VARIETY].items[value->place],
              (place_cost){visits, known_states_noise(known, value)}, place);
    }
    return true;
}

/* Above 0, and up to 1. */
static double fraction_of(uint64_t chance)
{
    return ((double)(uint32_t)chance + 1) / ((double)UINT32_MAX + 1);
}

/* For variety, a place is drawn by the square of its cheapness, so that thousands of dear ones do
 * not outweigh a few cheap ones. */
bool ranking_choose(const ranking *self, known_states *known, search_aim aim, uint64_t chance,
                    run_prefix *chosen)
{
    known_place *winner = NULL;
    double best = 0;
    double sum = 0;
    for (size_t i = 0; i < self->costs[aim].count; i++) {
        known_place *place = &known->places.items[i];
        const double cost = total_of(self->costs[aim].items[i], place);
        if (cost == 0)
            continue;
        const double weight = 1 / (cost * cost);
        sum += weight;
        if (aim == AIM_VARIETY ? fraction_of(hash_pair(chance, i)) * sum <= weight
                               : weight >= best) {
            winner = place;
            best = weight;
        }
    }
    if (!winner)
        return false;
    winner->tries++;
    *chosen = winner->way;
    return true;
}

void ranking_clear(ranking *self)
{
    for (size_t aim = 0; aim < AIM_COUNT; aim++)
        free(self->costs[aim].items);
}
