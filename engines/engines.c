/* The table of built-in engines. */
#include "engines/engines.h"

#include "engines/adventure/adventure.h"
#include "engines/city/city.h"
#include "engines/demo/demo.h"
#include "engines/libretro/libretro.h"

static const rp_engine *const engines[] = {
    &adventure_engine,
    &city_engine,
    &demo_engine,
    &libretro_engine,
};

const rp_engine *engine_at(size_t index)
{
    return index < sizeof engines / sizeof engines[0] ? engines[index] : NULL;
}
