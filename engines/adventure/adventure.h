/* The Last Light: a small point-and-click game. */
#ifndef ENGINES_ADVENTURE_ADVENTURE_H
#define ENGINES_ADVENTURE_ADVENTURE_H

#include <reprise/engine.h>

extern const rp_engine adventure_engine;

#endif
