/* The system: all that a game takes from the world outside, in a form that can be played back.
 * Engines of the VM and programs with their own loop use the same calls, from one thread; or, with
 * <reprise/sdl.h>, from any that takes turns. */
#ifndef REPRISE_SYSTEM_H
#define REPRISE_SYSTEM_H

#include <reprise/input.h>
#include <reprise/state.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define RP_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define RP_PRINTF(format_index)
#endif

typedef struct rp_system rp_system;

/* ---- Errors ---- */

/* These are the exit statuses of the command line too. */
typedef enum rp_status {
    RP_OK = 0,
    RP_FAILED = 1,    /* a divergence, a failed expectation, a crash or a hang */
    RP_BAD_USAGE = 2, /* a wrong flag or setting */
    RP_BAD_FILE = 3   /* a file is missing, damaged, changed or cannot be written */
} rp_status;

typedef struct rp_error {
    rp_status status;
    char message[1020];
} rp_error;

/* Ends the run with an error for the user. Only the first one is kept. */
void rp_fail(rp_system *system, rp_status status, const char *format, ...) RP_PRINTF(3);

/* Tells the user of trouble that the game goes on through, or of something that cannot be checked.
 * It becomes one of the result's warnings. Any thread may call it. */
void rp_warn(const rp_system *system, const char *format, ...) RP_PRINTF(2);

/* ---- Input ---- */

/* Takes the next event, or returns false where there is none. */
bool rp_poll(rp_system *system, rp_event *event);

/* The controls after the events polled so far. The pointer is valid as long as the system. */
const rp_input *rp_controls(const rp_system *system);

/* ---- Time ---- */

/* The virtual clock, from 0. It stands still between delays and frames. */
uint64_t rp_now_us(rp_system *system);
uint32_t rp_now_ms(rp_system *system);

/* Seconds since 1970 in UTC: the start date of the run, plus the clock. */
int64_t rp_date(rp_system *system);

/* Advances the clock, runs the timers and audio that fall due, and waits for real time. */
void rp_delay_us(rp_system *system, uint64_t duration_us);
void rp_delay_ms(rp_system *system, uint32_t duration_ms);

/* The same for a step of a blocking wait, whose length depends on the player: it is not checked. */
void rp_wait_ms(rp_system *system, uint32_t duration_ms);

/* The number of the current iteration, from 0. */
uint64_t rp_iteration(const rp_system *system);

typedef struct rp_timer rp_timer;
typedef void rp_timer_function(void *user);

/* Adds a stopped timer, which the system owns. Add all timers at start-up, under distinct names, so
 * that a keyframe can find them. The function runs inside delays and at the end of an iteration,
 * and must not present; with <reprise/sdl.h> it has a thread of its own. Where memory runs out, the
 * run fails and the result is NULL. */
rp_timer *rp_timer_add(rp_system *system, const char *name, rp_timer_function *function,
                       void *user);

/* Makes a timer fire every `period_us` from now on, or stops it with 0. */
void rp_timer_set(rp_timer *timer, uint64_t period_us);

/* ---- Randomness ---- */

/* A seed for the game's own generator. It depends on the run's master seed, the name, and how
 * often that name was asked for; not on the order of the names. */
uint64_t rp_seed(rp_system *system, const char *name);

typedef struct rp_random rp_random;

/* The generator of that name, which the system owns. Its draws are checked on the `random` channel,
 * and keyframes hold its state. Where memory runs out, the run fails and the result is NULL. */
rp_random *rp_random_source(rp_system *system, const char *name);

/* A number from 0 to bound - 1; any 32-bit number where `bound` is 0. */
uint32_t rp_random_below(rp_random *source, uint32_t bound);

/* ---- Sound ---- */

/* Samples are signed, 16 bits, interleaved. A frame is one sample of each channel. */
typedef struct rp_audio_format {
    uint32_t rate_hz;
    uint32_t channels;     /* 1 to 8 */
    uint32_t block_frames; /* the frames in each call of the audio function, or 0 for any number */
} rp_audio_format;

typedef void rp_audio_function(void *user, int16_t *samples, size_t frames);

/* Starts the sound, or changes its format. As the clock advances, `function` is asked to fill in
 * exactly the frames that fall due. With NULL, the game calls rp_audio_write() instead. */
void rp_audio_start(rp_system *system, const rp_audio_format *format, rp_audio_function *function,
                    void *user);

void rp_audio_write(rp_system *system, const int16_t *samples, size_t frames);

/* ---- Pictures ---- */

/* Pixels are words in the machine's byte order. Bits called X are not looked at. */
typedef enum rp_pixel_format {
    RP_PIXEL_ARGB8888, /* the quickest to check: keep A at 255 */
    RP_PIXEL_XRGB8888,
    RP_PIXEL_RGB565,
    RP_PIXEL_XRGB1555,
    RP_PIXEL_INDEXED8
} rp_pixel_format;

enum { RP_MAX_FRAME_SIDE = 4096, RP_PALETTE_SIZE = 256 };

typedef struct rp_frame {
    const void *pixels;
    int32_t width, height;
    int32_t pitch; /* bytes from one row to the next, or 0 for no padding */
    rp_pixel_format format;
    const uint32_t *palette; /* for RP_PIXEL_INDEXED8: RP_PALETTE_SIZE colours, XRGB8888 */
} rp_frame;

/* The width of the pictures that follow, divided by their height, as the VM's window and an export
 * are to show them. No check depends on it. At first it is 0, which stands for square pixels; so
 * does any value that is not from 1/8 to 8. */
void rp_set_aspect_ratio(rp_system *system, double ratio);

/* Leaves a rectangle (a version string, a frame counter) out of the `screen` check from now on. */
void rp_exclude(rp_system *system, int32_t x, int32_t y, int32_t width, int32_t height);

/* ---- Settings and files ---- */

/* The value of a setting, or `fallback`. Settings stay the same for the whole run. */
const char *rp_setting(const rp_system *system, const char *key, const char *fallback);

/* The same as a number. A value that is no whole number from low to high fails the run. */
int32_t rp_setting_int(rp_system *system, const char *key, int32_t fallback, int32_t low,
                       int32_t high);

/* Bytes that the system owns. `data` is NULL where there is no such file; otherwise a NUL follows
 * the last byte. They stay valid until the file is written or a keyframe is restored. */
typedef struct rp_bytes {
    const uint8_t *data;
    size_t size;
} rp_bytes;

/* What --game and --core name, or NULL. A core that a recording names is never a path. */
const char *rp_game_path(const rp_system *system);
const char *rp_core(const rp_system *system);

/* Game data: the --game file itself for NULL, else the file `name` in the same folder. A recording
 * holds only its hash. Missing or changed data fails the run. It stays valid to the end. */
rp_bytes rp_game_data(rp_system *system, const char *name);

/* The same for a file that need not be there. If it appears or goes, that is changed data. */
rp_bytes rp_optional_game_data(rp_system *system, const char *name);

/* A folder for files that have to be on the disk, such as unpacked game data. It must get no
 * folders inside, and is removed however the run ends. Its path differs from run to run. NULL where
 * it cannot be made, which fails the run; and in a program that runs plainly. */
const char *rp_scratch_folder(rp_system *system);

/* A save file, by a relative name. What is read travels in the recording; playback touches none of
 * the user's files. Writing returns false for a bad name, or more than 32 MiB. Trouble with the
 * disk is not the game's to see, since it would not replay: it is reported when the run ends. */
rp_bytes rp_file_read(rp_system *system, const char *name);
bool rp_file_write(rp_system *system, const char *name, const void *data, size_t size);

/* Saves all that a state function visits, or loads it. A load that fails changes nothing. */
bool rp_game_save(rp_system *system, const char *name, rp_state_function *function, void *user);
bool rp_game_load(rp_system *system, const char *name, rp_state_function *function, void *user);

/* Pins something else that can differ between runs, such as uninitialised memory. Returns the bytes
 * first pinned under this name in the recording; in a live run, a copy of the given ones. */
rp_bytes rp_pin(rp_system *system, const char *name, const void *data, size_t size);

/* The bytes that are pinned under a name, if any are. Unlike rp_pin(), it pins none itself. */
rp_bytes rp_pinned(rp_system *system, const char *name);

/* Returns NULL where the recorded bytes may stand in for the game's own. Otherwise it returns a
 * sentence that says how the game has changed, which is copied. */
typedef const char *rp_pin_function(void *user, rp_bytes recorded);

/* The same as rp_pin(), for bytes that could hide a change in the game. Where the recording has
 * other bytes, `function` judges them. If it objects, the given bytes are pinned instead, so that
 * the checks see the change, and its sentence goes into the verdict. */
rp_bytes rp_pin_checked(rp_system *system, const char *name, const void *data, size_t size,
                        rp_pin_function *function, void *user);

/* True in a run that is neither recorded nor replayed. Only there may a game take something from
 * outside the system, such as an editor's connection. */
bool rp_is_unrecorded(const rp_system *system);

/* Names the current iteration, for the timeline and for failure messages. */
void rp_mark(rp_system *system, const char *name);

#ifdef __cplusplus
}
#endif

#endif
