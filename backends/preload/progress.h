/* The memory that is shared with `reprise`, for any process of the command. */
#ifndef BACKENDS_PRELOAD_PROGRESS_H
#define BACKENDS_PRELOAD_PROGRESS_H

#include "recorder/session/link.h"

/* NULL where this process has none. Call it before main(), since a session takes the option out of
 * the environment. */
link_progress *progress_map(void);

#endif
