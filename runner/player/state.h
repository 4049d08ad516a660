/* What a player holds, and what its user wants of it. A position is a number of finished
 * iterations. */
#ifndef RUNNER_PLAYER_STATE_H
#define RUNNER_PLAYER_STATE_H

#include "recorder/session/transport.h"
#include "recorder/summary.h"
#include "runner/player/outcome.h"
#include "runner/player/run.h"
#include "runner/player/takes.h"

/* What the player does once the recording run has ended. */
typedef enum after_recording { THEN_CLOSE, THEN_REWIND, THEN_PLAY_BACK } after_recording;

typedef struct player {
    /* For the owner to set. */
    void (*play_sound)(void *user, const rp_audio_format *format, const int16_t *sound,
                       size_t frames); /* or NULL */
    void *user;
    size_t speed; /* of playback, in speed_steps */
    bool wants_fields;
    bool is_scrubbing; /* which holds playback, as a pause does */

    /* For the owner to read. */
    game_view *view;         /* that is to be shown, or NULL */
    shared_picture *picture; /* the same */
    uint64_t news;           /* counts the changes of all that the owner reads */
    bool is_paused;
    bool is_touched; /* it has been paused or moved, and so stays open at the end */
    bool is_recording;
    bool is_closed;
    bool needs_own_window; /* why it has closed: the program cannot be shown in another */
    summary outline;       /* of what is replayed */
    outcome results;       /* of what is replayed, which may be a draft or a later file */
    take_list takes;
    uint32_t mark_count;
    char source[PATH_SIZE];            /* the user's file that is replayed, or "" */
    char notice[VERDICT_MESSAGE_SIZE]; /* shown until the game goes on */

    job work; /* that every run is made from */
    pool *runs;
    remote_run *run; /* the one that counts, or NULL */
    uint64_t run_count;
    checkpoint_store store;
    run_history history;
    uint64_t branch_count;

    /* Of playback. */
    recording replayed; /* the source, or a draft of it in the store's folder */
    char replayed_path[PATH_SIZE];
    uint64_t source_stamp;
    bool is_draft;
    uint64_t first_edited; /* iteration in which a draft has ever differed from the source */
    outcome own_results;   /* of the file that the job replays */
    uint64_t failed_run;   /* the number of the one that has found the earliest failure */
    view_cache views;
    uint64_t wanted;    /* the position of a seek that is under way, or 0 */
    uint64_t reachable; /* at which a run has ended by itself, or NO_LIMIT */
    bool follows_run;   /* the view is that of the run, which plays or is about to pause */
    bool seeks_quickly; /* so the views before the one shown are worth fetching */

    /* Of recording. */
    char record_path[PATH_SIZE];
    char take_over_name[MARK_NAME_SIZE];
    after_recording then;
    bool is_rewinding, has_been_live;
    bool has_recorded;    /* into record_path */
    char made[PATH_SIZE]; /* the last file that has been recorded, or "" */
    verdict recorded;     /* of the last live run; of the job's own file, where it names one */

    bool is_closing, closes_after_rewind;
} player;

/* ---- Looking at it ---- */

/* Where it is, or where it is going. */
uint64_t player_position(const player *self);

/* Whether it is on its way to that position, and how much of the way it has come. */
bool player_is_seeking(const player *self);
float player_seek_share(const player *self);

/* Whether the game stands still, and is shown as it stands. */
bool player_is_still(const player *self);

/* Whether the game takes live input. */
bool player_is_live(const player *self);

/* The view of the iteration before the one that is shown, with its fields; or NULL. */
const game_view *player_view_before(const player *self);

/* Whether what is replayed is the job's own file, as it is. */
bool player_replays_own_file(const player *self);

/* Whether the position is at or past the earliest failure, or as near to that as it can get. */
bool player_is_at_failure(const player *self);

/* The end of the recording, or where a run has ended before it. */
uint64_t player_last_position(const player *self);

/* ---- Changing it ---- */

void player_pause(player *self, bool is_paused);

/* In playback. Positions outside the recording are its ends. */
void player_seek(player *self, int64_t position);
void player_seek_mark(player *self, bool forward);

void player_tell(player *self, const char *format, ...) RP_PRINTF(2);
void player_show(player *self, game_view *view);

#endif
