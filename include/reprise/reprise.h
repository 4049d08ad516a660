/* The hooks, for a program with its own loop. Link with `pkg-config --libs reprise`.
 *
 *     rp_setup setup = rp_setup_named("pong");
 *     rp_system *system = rp_open(&setup, &argc, argv, &error);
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
 *     return rp_close(system, NULL);
 *
 * Polling, the clock, delays, seeds, marks and the rest are in <reprise/system.h>. An SDL program
 * has an easier time with <reprise/sdl.h>. */
#ifndef REPRISE_REPRISE_H
#define REPRISE_REPRISE_H

#include <reprise/system.h>

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Opening ---- */

/* Start it with rp_setup_named() or RP_SETUP_HEAD. Zero is the default for all but the name. What
 * it points to must last as long as the run. */
typedef struct rp_setup {
    uint32_t size;
    const char *name;    /* of the game; a recording of another game is refused */
    const char *version; /* noted in recordings */
    const char *home;    /* the folder of its saves and settings, unless --home names another */

    /* Closes the recording when the program crashes, and stops cleanly on Ctrl+C and SIGTERM.
     * The program's own handlers are called afterwards. It is off in a plain run, and on in a
     * run that `reprise` has started. */
    bool handle_signals;

    void *user; /* for the functions below */

    /* Called whenever live input is sampled, to rp_push() what has arrived. Playback can be paused
     * only where there is one. */
    void (*gather)(void *user, rp_system *system);

    /* Called with sound that should be heard. */
    void (*sound)(void *user, const rp_audio_format *format, const int16_t *samples, size_t frames);

    /* Called with a line for the user, who otherwise gets it on standard error: a verdict, or
     * trouble such as a full disk. After a crash it is called in the signal handler. */
    void (*warn)(void *user, const char *message);

    /* Records every run that no flag is about, and keeps this many in the user's data folder. */
    uint32_t keep_runs;

    /* Notes argv in recordings, but takes no flag out of it. */
    bool keeps_arguments;
} rp_setup;

#define RP_SETUP_HEAD .size = sizeof(rp_setup)

static inline rp_setup rp_setup_named(const char *name)
{
    rp_setup setup;
    memset(&setup, 0, sizeof setup);
    setup.size = sizeof setup;
    setup.name = name;
    return setup;
}

/* Starts a run, which records, replays or does neither, as `reprise` or the flags in argv say:
 *
 *     --record-mode=record|playback|fast_playback|passthrough  --record-file-name=FILE
 *     --random-seed=N  --disable-display  --screenshot-period=MS
 *     and only beside --record-mode:  --home=DIR  --from=N  --iterations=N  --force
 *
 * It takes those out of argv; argc and argv may be NULL. Returns NULL with an error. */
rp_system *rp_open(const rp_setup *setup, int *argc, char **argv, rp_error *error);

enum {
    RP_MODE_PLAIN = 1, /* nothing was asked of the library, and nothing is recorded */
    RP_MODE_RECORDING = 2,
    RP_MODE_REPLAYING = 4,
    RP_MODE_HEADLESS = 8, /* open no window and no sound device */
    RP_MODE_FAST = 16,    /* faster than real time, so wait for no display */
    RP_MODE_SEEKING = 32  /* on the way to --from, so show nothing */
};

/* The RP_MODE bits that hold now. They are for the program's devices, never for the game. */
uint32_t rp_mode(const rp_system *system);

/* ---- The loop ---- */

/* Hands over live input, for rp_poll() to deliver. In playback the game gets none of it: a quit
 * event stops the playback, and some keys steer it. But a quit counts as the game's own, and is
 * delivered, where there is no display, where it comes from outside the setup's `gather`, and in a
 * fast playback without a `gather`. An event with a member out of range is ignored. */
void rp_push(rp_system *system, const rp_event *event);

/* Ends the iteration with this picture; NULL is the same picture again. Returns false once the run
 * is over: the playback has ended, or was stopped. rp_poll() then delivers quit events, and a
 * program that goes on for a hundred iterations more is ended with exit(). */
bool rp_present(rp_system *system, const rp_frame *frame);

/* Says that the game shows a picture which it cannot hand over, such as one on a graphics card.
 * Until the next one that it does hand over, the screen counts as not compared. */
void rp_unreadable_picture(rp_system *system);

/* ---- What a game may add ---- */

/* Registers the state function, or removes it with NULL. It is called at the end of each
 * iteration and by rp_close(), but never from exit(). */
void rp_describe(rp_system *system, rp_state_function *function, void *user);

/* Says that the game ends of its own accord with the current iteration. It tells a game that quits
 * on a recording's last frame from one that was stopped there. */
void rp_quitting(rp_system *system);

/* The path to give fopen() in place of a file of settings or a save, whether it is to be read or
 * written. What the file holds at the first call travels in the recording. In playback the result
 * is a scratch copy, with --home a file in that folder, and otherwise `path` itself. It stays valid
 * until the close. The recording names the file by its path below the setup's home; by a relative
 * path as it is; and otherwise by its last part. */
const char *rp_path(rp_system *system, const char *path);

/* What rp_path() gives where it has to fail: nothing there can be read or written. */
#define RP_NO_PATH "/dev/null/reprise"

/* The file that is being recorded, or NULL. It stays valid until the close. */
const char *rp_recording_path(const rp_system *system);

/* For a crash handler or a fatal error of the program's own: ends the recording as a fault, and
 * returns its path or NULL. Safe in a signal handler. The program should then die. */
const char *rp_crashed(rp_system *system);

/* ---- Closing ---- */

/* Ends the run and frees the system. Returns the status that the program should exit with, and
 * puts the line for the user in `report`; with NULL, that goes to the setup's `warn`.
 *
 * exit() does the same for a run that is still open. After a playback, or a failure, the process
 * then exits with that status instead of its own. */
rp_status rp_close(rp_system *system, rp_error *report);

#ifdef __cplusplus
}
#endif

#ifdef REPRISE_DISABLE
#include <reprise/disabled.h>
#endif

#endif
