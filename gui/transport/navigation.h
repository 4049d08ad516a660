/* What the transport is doing, and what it asks of the VM. The bar changes it; it has no window. */
#ifndef GUI_TRANSPORT_NAVIGATION_H
#define GUI_TRANSPORT_NAVIGATION_H

#include "recorder/summary.h"
#include "vm/observer.h"

typedef struct speed_step {
    uint32_t percent;
    const char *name;
} speed_step;

enum { SPEED_STEP_COUNT = 7 };
extern const speed_step speed_steps[SPEED_STEP_COUNT];

/* A zeroed one is ready. A position is a number of finished iterations. */
typedef struct deck {
    pilot_view view; /* from deck_observe() until the order is given */
    bool started;
    bool live;
    bool attended;   /* somebody is known to be watching */
    summary outline; /* of the replayed recording */

    bool paused;
    bool touched; /* it has been paused or moved, and so stays open at the end */
    bool scrubbing;
    bool closing;
    bool was_waiting;
    size_t speed; /* in speed_steps */

    uint64_t wanted; /* the position of a seek that has not been ordered yet, or 0 */
    bool wants_take_over;
    bool taking_over;
    uint64_t seek_began_us;
    uint64_t failure_position; /* of the earliest that is known, or 0 */
    unsigned marks_added;
    char notice[VERDICT_MESSAGE_SIZE]; /* shown until the game goes on */
} deck;

void deck_observe(deck *self, const pilot_view *view, uint64_t now_us);

/* False while the VM is to stand still. */
bool deck_decide(deck *self, uint64_t now_us, pilot_order *order);

void deck_clear(deck *self);

bool deck_is_seeking(const deck *self);
bool deck_can_seek(const deck *self);

/* Where it is, or where it is going. */
uint64_t deck_position(const deck *self);

void deck_pause(deck *self, bool paused);

/* Positions outside the recording are its ends. */
void deck_seek(deck *self, int64_t position);
void deck_seek_mark(deck *self, bool forward);
void deck_take_over(deck *self);
void deck_add_mark(deck *self);

#endif
