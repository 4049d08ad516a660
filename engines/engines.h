/* The table of built-in engines. */
#ifndef ENGINES_ENGINES_H
#define ENGINES_ENGINES_H

#include <reprise/engine.h>

/* The engines in the order in which users see them; NULL past the last. */
const rp_engine *engine_at(size_t index);

#endif
