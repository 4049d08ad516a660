/* Hosts a libretro core as an engine. */
#ifndef ENGINES_LIBRETRO_LIBRETRO_H
#define ENGINES_LIBRETRO_LIBRETRO_H

#include <reprise/engine.h>

extern const rp_engine libretro_engine;

#endif
