/* Takes a wait of just the added time for a new one, and otherwise the longest for the one that has
 * changed. A frame's usual delay is neither. */
#include "recorder/shifts/waits.h"

void waits_add(wait_list *self, uint64_t offset_us, uint64_t duration_us)
{
    for (size_t i = 0; i < self->count; i++) {
        if (self->items[i].duration_us == duration_us)
            return;
    }
    if (self->count == MAX_NOTED_WAITS)
        return;
    self->items[self->count].offset_us = offset_us;
    self->items[self->count++].duration_us = duration_us;
}

uint64_t waits_locate(const wait_list *self, const timing_change *change,
                      const uint32_t usual_us[2])
{
    uint64_t longest_us = 0;
    uint64_t offset_us = 0;
    for (size_t i = 0; i < self->count; i++) {
        const uint64_t duration_us = self->items[i].duration_us;
        if (duration_us == usual_us[0] || duration_us == usual_us[1])
            continue;
        if ((int64_t)duration_us == change->time_us)
            return self->items[i].offset_us;
        if (duration_us > longest_us) {
            longest_us = duration_us;
            offset_us = self->items[i].offset_us;
        }
    }
    if (change->time_us < 0) /* inside the wait, and so after what the game does before it */
        return longest_us > 0 ? offset_us + 1 : 0;
    return change->iterations > 0 && (int64_t)longest_us < change->time_us ? 0 : offset_us;
}
