/* Stands between the player and a game that is being recorded, so that the game gets nothing that
 * is meant for the transport, and no key or button stays held. */
#ifndef GUI_TRANSPORT_INPUT_FILTER_H
#define GUI_TRANSPORT_INPUT_FILTER_H

#include "common/list.h"

#include <reprise/engine.h>

/* Ctrl may begin one of the transport's chords, so it waits this long for what follows. */
enum { CTRL_WAIT_US = 400000 };

/* Set `deliver` and `user`, and leave the rest zero. */
typedef struct input_filter {
    void (*deliver)(void *user, const rp_event *event);
    void *user;
    bool game_uses_ctrl; /* which then never waits; set too once Ctrl has been used on its own */

    rp_input passed;
    rp_event waiting_ctrl, missed_move; /* each has no type where there is none */
    uint64_t ctrl_pressed_at_us;
    bool chorded; /* the transport has taken a press since then */
} input_filter;

/* True where one of the engine's settings is Ctrl, by the user's choice or by default. */
bool engine_binds_ctrl(const rp_engine *engine, const string_list *settings);

/* `taken` says that the event is the transport's. */
void input_filter_offer(input_filter *self, const rp_event *event, bool taken, uint64_t now_us);

/* Passes a Ctrl that has waited long enough. */
void input_filter_settle(input_filter *self, uint64_t now_us);

#endif
