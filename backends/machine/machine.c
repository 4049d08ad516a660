/* The one machine of a process. */
#include "backends/machine/machine.h"

machine_state current_machine;
