/* Stands between the player and a game that is being recorded, so that the game gets nothing that
 * is meant for the transport, and no key or button stays held. */
#ifndef GUI_TRANSPORT_INPUT_FILTER_H
#define GUI_TRANSPORT_INPUT_FILTER_H

#include "common/list.h"

#include <reprise/input.h>

/* Ctrl may begin one of the transport's chords, so it waits this long for what follows. */
enum { CTRL_WAIT_US = 400000 };

enum { MAX_HELD_PRESSES = 32 };

typedef struct held_press {
    rp_event press;
    bool is_passed;
} held_press;

/* Set `deliver` and `user`, and leave the rest zero. */
typedef struct input_filter {
    void (*deliver)(void *user, const rp_event *event);
    void *user;
    bool game_uses_ctrl; /* which then never waits; set too once Ctrl has been used on its own */

    rp_input passed;
    held_press held[MAX_HELD_PRESSES]; /* that are meant for the game, and not yet released */
    size_t held_count;
    rp_event waiting_ctrl, missed_move; /* each has no type where there is none */
    uint64_t ctrl_pressed_at_us;
    bool chorded; /* the transport has taken a press since then */
} input_filter;

/* `taken` says that the event is the transport's. */
void input_filter_offer(input_filter *self, const rp_event *event, bool taken, uint64_t now_us);

/* Keeps a press until input_filter_pass_held(), unless its release is offered before that. */
void input_filter_hold_back(input_filter *self, const rp_event *press);
void input_filter_pass_held(input_filter *self);

/* For a game that has been taken over with these controls, and has released them all: tells it of
 * the locks and the pads, and holds back again whatever is still pressed. */
void input_filter_start_anew(input_filter *self, const rp_input *of_game);

/* Passes a Ctrl that has waited long enough. */
void input_filter_settle(input_filter *self, uint64_t now_us);

#endif
