/* Where the user of the transport bar wants the VM to go: seeks, marks and take-overs, on top of
 * the transport. The bar changes it; it has no window. */
#ifndef GUI_TRANSPORT_NAVIGATION_H
#define GUI_TRANSPORT_NAVIGATION_H

#include "recorder/session/transport.h"
#include "recorder/summary.h"
#include "vm/observer.h"

/* A zeroed one is ready. A position is a number of finished iterations. */
typedef struct navigation {
    vm_view view; /* from navigation_follow() until the order is given */
    bool started;
    bool live;
    bool attended;   /* somebody is known to be watching */
    summary outline; /* of the replayed recording */

    transport transport;
    bool touched; /* it has been paused or moved, and so stays open at the end */
    bool scrubbing;
    bool closing;

    uint64_t wanted; /* the position of a seek that has not been ordered yet, or 0 */
    bool wants_take_over;
    bool taking_over;
    uint64_t seek_began_us;
    uint64_t failure_position; /* of the earliest that is known, or 0 */
    unsigned marks_added;
    char notice[VERDICT_MESSAGE_SIZE]; /* shown until the game goes on */
} navigation;

void navigation_follow(navigation *self, const vm_view *view, uint64_t now_us);

/* False while the VM is to stand still. */
bool navigation_decide(navigation *self, uint64_t now_us, vm_order *order);

void navigation_clear(navigation *self);

bool navigation_is_seeking(const navigation *self);
bool navigation_can_seek(const navigation *self);

/* Where it is, or where it is going. */
uint64_t navigation_position(const navigation *self);

void navigation_pause(navigation *self, bool paused);

/* Positions outside the recording are its ends. */
void navigation_seek(navigation *self, int64_t position);
void navigation_seek_mark(navigation *self, bool forward);
void navigation_take_over(navigation *self);
void navigation_add_mark(navigation *self);

#endif
