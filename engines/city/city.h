/* Crosstown: a small driving game, seen from above. */
#ifndef ENGINES_CITY_CITY_H
#define ENGINES_CITY_CITY_H

#include <reprise/engine.h>

extern const rp_engine city_engine;

#endif
