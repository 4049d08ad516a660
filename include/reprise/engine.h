/* An engine of the VM: a table of functions that the VM's loop calls.
 *
 *     create
 *     until QUIT:  hand each new event to `event`
 *                  run the step of the current phase, which returns the next phase
 *                  draw, which ends the iteration (after IDLE only if the step asked for it)
 *     destroy
 *
 * The run starts in INTRO, or in ACTION where there is no intro. Escape in INTRO goes to ACTION,
 * and a quit event to QUIT; the engine sees neither. An engine takes all input, time and randomness
 * from <reprise/system.h>, and keeps no global state. */
#ifndef REPRISE_ENGINE_H
#define REPRISE_ENGINE_H

#include <reprise/system.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes only when an engine has to be compiled again. A table that grows does not change it. */
#define RP_ENGINE_ABI 1

typedef enum rp_phase {
    RP_INTRO,  /* a step shows one frame, and delays for as long as that lasts */
    RP_ACTION, /* a step is one logic update */
    RP_IDLE,   /* a step delays a little, until the next update is due */
    RP_PAUSE,  /* the game's own pause; a step shows one frame, and delays */
    RP_QUIT
} rp_phase;

/* What a step returns: the next phase, to which an IDLE step may add RP_REDRAW. */
typedef uint32_t rp_next;
enum { RP_REDRAW = 0x100 };

typedef rp_next rp_step_function(void *game);

typedef enum rp_setting_kind { RP_SETTING_TEXT, RP_SETTING_NUMBER, RP_SETTING_KEY } rp_setting_kind;

/* A setting as it is shown to users. */
typedef struct rp_setting_info {
    const char *key;
    const char *fallback;
    const char *help;
    rp_setting_kind kind;
} rp_setting_info;

/* The entry for the settings of an engine that has `at_title`. */
#define RP_ATTRACT_SETTING                                                                         \
    {                                                                                              \
        "attract-after", "20", "Idle seconds before the demos; 0 is never", RP_SETTING_NUMBER      \
    }

/* Start it with RP_ENGINE_HEAD. Only name, create, destroy and draw are required. */
typedef struct rp_engine {
    uint32_t abi;
    uint32_t size;
    const char *name;        /* on the command line and in recordings */
    const char *description; /* one line */
    const char *version;
    const rp_setting_info *settings; /* up to an entry whose key is NULL */

    /* Returns the game that the other functions get, or NULL after rp_fail(). */
    void *(*create)(rp_system *system);
    void (*destroy)(void *game);

    /* Describes the picture after a step of `phase`. The pixels stay valid until the next step.
     * It changes nothing that the game depends on. No pixels: the last picture stays. */
    void (*draw)(void *game, rp_phase phase, rp_frame *frame);

    /* With it come the `state` check, `expect` lines and quick seeking. */
    rp_state_function *state;

    void (*event)(void *game, rp_phase phase, const rp_event *event);

    rp_step_function *intro;  /* default: no intro */
    rp_step_function *action; /* default: go to IDLE */
    rp_step_function *idle;   /* default: delay, 10 ms at a time, to the next frame_period_us */
    rp_step_function *pause;  /* default: go to ACTION */

    uint32_t frame_period_us; /* for the default IDLE; 0 is 60 frames a second */

    /* The sound may differ after the state is loaded, so after a seek it is not checked. */
    bool restores_audio_inexactly;

    /* Each draw makes a whole picture from the state alone, so a seek may leave draws out. */
    bool draws_from_state_alone;

    /* Whether the title screen is up. If it stays up without input for as long as the setting
     * attract-after says, the engine's bundled recordings named demo*.rpr play in a second game. */
    bool (*at_title)(void *game, rp_phase phase);

    /* The endings of its files of game data, such as ".map .rules". A script may name any of the
     * user's files as game data, so an error that may quote from one with another ending is not
     * shown. */
    const char *data_endings;

    /* The game cannot tell how long a frame has really taken, so no lag is added or stored. */
    bool ignores_lag;
} rp_engine;

#define RP_ENGINE_HEAD .abi = RP_ENGINE_ABI, .size = sizeof(rp_engine)

/* A plug-in is a shared library that defines this function. */
const rp_engine *rp_plugin_engine(void);

#ifdef __cplusplus
}
#endif

#endif
