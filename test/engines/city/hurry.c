/* Apart from its users, because the system's private names clash with those of the kit. */
#include "test/engines/city/hurry.h"

#include "common/system.h"

void hurry(rp_system *system)
{
    clock_set_speed(&system->clock, SPEED_UNLIMITED);
}
