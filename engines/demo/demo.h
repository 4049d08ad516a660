/* A demo: effects and music on a timeline. */
#ifndef ENGINES_DEMO_DEMO_H
#define ENGINES_DEMO_DEMO_H

#include <reprise/engine.h>

extern const rp_engine demo_engine;

#endif
