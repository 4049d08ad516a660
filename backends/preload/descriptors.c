/* Closes a range in pieces. That may happen after vfork(), so it changes and allocates nothing. */
#include "backends/preload/descriptors.h"

#include "backends/machine/libc.h"
#include "backends/preload/handover.h"
#include "common/list.h"

#include <limits.h>
#include <stdlib.h>

enum { DECIMAL = 10 };

static const char *const options[] = {REPORT_OPTION, PROGRESS_OPTION, SINK_OPTION, OFFER_OPTION,
                                      RESTART_OPTION};
static unsigned spared[COUNT_OF(options)];
static size_t spared_count;

REPLACE(int, close_range, (unsigned first, unsigned last, int flags))
{
    for (size_t i = 0; i < spared_count; i++) {
        if (spared[i] < first || spared[i] > last)
            continue;
        const int below = spared[i] > first ? replaced_close_range(first, spared[i] - 1, flags) : 0;
        const int above = spared[i] < last ? replaced_close_range(spared[i] + 1, last, flags) : 0;
        return below | above;
    }
    return REAL(close_range)(first, last, flags);
}

REPLACE(void, closefrom, (int first))
{
    if (spared_count == 0 ||
        replaced_close_range(first < 0 ? 0 : (unsigned)first, UINT_MAX, 0) != 0)
        REAL(closefrom)(first);
}

void descriptors_spare(void)
{
    for (size_t i = 0; REAL(close_range) && i < COUNT_OF(options); i++) {
        const char *number = getenv(options[i]);
        if (number)
            spared[spared_count++] = (unsigned)strtoul(number, NULL, DECIMAL);
    }
}
