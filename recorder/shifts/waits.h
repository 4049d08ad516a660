/* The waits of a stretch of iterations, which tell where in it time was added or dropped. That
 * decides whether a sound or a timer that the game starts there comes before or after. */
#ifndef RECORDER_SHIFTS_WAITS_H
#define RECORDER_SHIFTS_WAITS_H

#include "recorder/shifts/change.h"

enum { MAX_NOTED_WAITS = 32 };

/* The first wait of each length. A zeroed one is empty. */
typedef struct wait_list {
    size_t count;
    struct {
        uint64_t offset_us, duration_us;
    } items[MAX_NOTED_WAITS];
} wait_list;

void waits_add(wait_list *self, uint64_t offset_us, uint64_t duration_us);

/* The likeliest offset of a change. `usual_us` are the delays of the iterations around it. */
uint64_t waits_locate(const wait_list *self, const timing_change *change,
                      const uint32_t usual_us[2]);

#endif
