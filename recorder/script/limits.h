/* The size of a script, for all that read or write one. */
#ifndef RECORDER_SCRIPT_LIMITS_H
#define RECORDER_SCRIPT_LIMITS_H

#include "common/units.h"

#define MAX_SCRIPT_SIZE (100 * MIB)

#endif
