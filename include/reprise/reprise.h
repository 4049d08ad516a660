/* The hooks, for a program with its own loop:
 *
 *     rp_system *system = rp_open(&(rp_setup){RP_SETUP_HEAD, .name = "pong"}, &argc, argv, &error);
 *     srand(rp_seed(system, "ball"));
 *     while (running) {
 *         while (read_device(&event))
 *             rp_push(system, &event);
 *         while (rp_poll(system, &event))
 *             handle(&event);
 *         update(rp_now_ms(system));
 *         rp_present(system, &frame);
 *         rp_delay_ms(system, 16);
 *     }
 *     return rp_close(system, &error);
 *
 * Polling, the clock, delays, seeds and the rest are in <reprise/system.h>. */
#ifndef REPRISE_REPRISE_H
#define REPRISE_REPRISE_H

#include <reprise/system.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Start it with RP_SETUP_HEAD. Zero is the default for all but the name. */
typedef struct rp_setup {
    uint32_t size;
    const char *name;    /* of the game; a recording of another game is refused */
    const char *version; /* noted in recordings */
    const char *home;    /* the folder of rp_file_read() and rp_file_write() */

    /* Closes the recording when the program crashes, and stops cleanly on Ctrl+C and SIGTERM. */
    bool handle_signals;

    void *user; /* for the functions below */

    /* Called whenever live input is sampled, to rp_push() what has arrived. */
    void (*gather)(void *user, rp_system *system);

    /* Called with sound that should be heard. */
    void (*sound)(void *user, const rp_audio_format *format, const int16_t *samples, size_t frames);

    /* Called with trouble that the game goes on through, such as a full disk. */
    void (*warn)(void *user, const char *message);
} rp_setup;

#define RP_SETUP_HEAD .size = sizeof(rp_setup)

/* Starts a run, which records, replays or does neither, as the library's flags in argv say. It
 * takes those flags out of argv; argc and argv may be NULL. Returns NULL with an error. */
rp_system *rp_open(const rp_setup *setup, int *argc, char **argv, rp_error *error);

/* Hands over live input, for rp_poll() to deliver. In playback it is ignored, except that a quit
 * event stops the playback. So is an event with a member out of range. */
void rp_push(rp_system *system, const rp_event *event);

/* Registers the state function. It is called at the end of each iteration, and by rp_close(). */
void rp_describe(rp_system *system, rp_state_function *function, void *user);

/* Says that the game ends of its own accord with the current iteration. Optional: it tells a game
 * that quits on a recording's last frame from one that was stopped there. */
void rp_quitting(rp_system *system);

/* Ends the iteration with this picture; NULL is the same picture again. Returns false once the run
 * is over: the playback has ended, or was stopped. rp_poll() then delivers quit events. */
bool rp_present(rp_system *system, const rp_frame *frame);

/* Ends the run and frees the system. Returns the status that the program should exit with, and
 * puts the verdict's message in `report`, which may be NULL. */
rp_status rp_close(rp_system *system, rp_error *report);

#ifdef __cplusplus
}
#endif

#endif
