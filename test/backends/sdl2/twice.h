/* Runs a small SDL game twice, recorded and replayed, and compares what it saw. */
#ifndef TEST_BACKENDS_SDL2_TWICE_H
#define TEST_BACKENDS_SDL2_TWICE_H

#include <reprise/sdl.h>

#include <greatest.h>

/* Notes something that the game saw. */
void see(const char *format, ...) RP_PRINTF(1);

/* Input from the player, which comes only while the game is recorded. */
void send_input(SDL_Event event);

/* Runs the game without a display, in a --record-mode, on the file that the next one replays. */
rp_status run_game(void (*game)(void), const char *mode);
const char *seen(void);

/* The game must see the same while it is recorded and replayed, and the replay must match. */
enum greatest_test_res sees_twice(void (*game)(void), const char *expected);

#endif
