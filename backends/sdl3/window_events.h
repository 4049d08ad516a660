/* SDL3's events about windows, and the texts that its events point to. */
#ifndef BACKENDS_SDL3_WINDOW_EVENTS_H
#define BACKENDS_SDL3_WINDOW_EVENTS_H

#include "backends/layer/window_events.h"

/* SDL3's type for a value of CUSTOM_WINDOW_EVENT, and back. Each is 0 where there is none. */
Uint32 window_event_type(int32_t kind);
int32_t window_event_kind(Uint32 type);

/* Where an event has its window's id. NULL for a type that has none. */
SDL_WindowID *window_id_in(SDL_Event *event);

/* The window may be NULL. */
void window_events_send(const game_window *window, Uint32 type, int32_t first, int32_t second);

/* Takes over a text from SDL_malloc(), and returns it. Where memory has run out, it returns "". */
const char *event_text_keep(char *text);

/* Frees those that the game can have no more use for, or all. */
void event_texts_expire(void);
void event_texts_free(void);

#endif
