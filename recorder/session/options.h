/* The options of one run, and the flags that set them. */
#ifndef RECORDER_SESSION_OPTIONS_H
#define RECORDER_SESSION_OPTIONS_H

#include "common/flags.h"
#include "common/os/scratch.h"
#include "recorder/session/observer.h"

/* How a recording is written. */
typedef struct sink_options {
    optional_number screenshot_period_ms, keyframe_period_ms;
    bool keep_spacing;     /* screenshots and keyframes go only where the source has them */
    bool adds_screenshots; /* all the same */
    bool force;
    optional_number descriptor; /* of the file, where the parent owns that */
} sink_options;

/* What the user says of a recording. Each is NULL to leave it as it is. */
typedef struct recording_labels {
    const char *name, *author, *notes;
} recording_labels;

/* The part that a replay has in finding shifts, or in going along with them. */
typedef struct shift_options {
    bool searches;
    const char *plan;       /* a file, to be followed */
    bool is_trial;          /* which stops at the first difference but in the sound */
    bool postpones_nothing; /* and so does not compare the sound */
} shift_options;

/* The checkpoints that a replay leaves for later ones. */
typedef struct checkpoint_options {
    optional_number offer_descriptor; /* the channel to the parent; without one there are none */
    optional_number until;            /* the last position that may get one */
    bool leaves_last;                 /* one there, even where that saves no time */
} checkpoint_options;

/* A zeroed one is a live run that is not recorded. Only the lists are owned. */
typedef struct run_options {
    /* What runs. */
    const char *engine; /* of a live run in the VM, or the name of an unmodified program */
    const char *game, *core, *plugin;
    string_list settings;
    optional_number random_seed;
    optional_number date; /* signed; the parent chooses that of a program */
    const char *threads;  /* "turns" or "free" */
    const char *home, *keep_home;
    string_list allow_write; /* where a confined replay may write */

    /* The source and the sink, and the same in ScummVM's spelling. */
    const char *replay, *record;
    const char *record_mode, *record_file_name;
    const char *check;
    string_list ignore;         /* rectangles, as X,Y,W,H */
    string_list watch, unwatch; /* variables */
    bool allow_changed_data;
    bool allow_shift;
    bool exact; /* a likeness is not enough */
    recording_labels labels;
    sink_options sink;

    /* How much of it runs, and how. */
    optional_number iterations, from;
    optional_number keyframe_limit; /* the last iteration at which --from may restore one */
    bool fast, disable_display, take_over, hold;

    /* What only a parent process sets. */
    link_options link;
    shift_options shifts;
    checkpoint_options checkpoints;
    optional_number restart_descriptor; /* or the game's last process: see program/restart.h */
    const char *scratch;                /* the run's folder, which its parent makes and removes */
    bool is_confined;
    bool is_unmodified;      /* the game is, or it was when the source was recorded */
    bool upgrades;           /* today's rules hold; the source's screen and sound do not count */
    optional_number rules;   /* that the run will have, for the preload */
    optional_number granted; /* see needs.h; given where the parent can start the run again */
    bool keeps_arguments;    /* some of the program's come from a recording, so none is our flag */
    optional_number chosen_arguments, later_arguments; /* see header.h */
    optional_number observers[MAX_OBSERVERS];          /* the argument of each in observer_table */
    string_list observer_arguments;                    /* further ones */
    string_list inherited; /* the text of options from the environment */
} run_options;

extern const flag run_flags[];
extern const flag child_flags[]; /* the options that only a parent process sets */

/* Turns the rules of a source, or today's, into those of the run. */
bool options_change_rules(const run_options *options, uint32_t *rules, rp_error *error);

/* Adds the rectangles of --ignore to a list. */
bool options_add_ignored(const run_options *options, exclusion_list *ignored, rp_error *error);

/* Takes the names of --unwatch out of a list, and adds those of --watch. */
bool options_change_watched(const run_options *options, string_list *watched, rp_error *error);

/* Whether --unwatch names one of a list. */
bool options_unwatch_any(const run_options *options, const string_list *watched);

/* Sets the channels, the rectangles, the watched names and the labels that the options give. */
bool options_change_header(const run_options *options, header *head, rp_error *error);

/* Has the run watched by one of observer_table. */
void options_request_observer(run_options *options, const observer *wanted, uint64_t argument);

static inline bool options_observe(const run_options *options, const observer *wanted)
{
    for (size_t i = 0; i < MAX_OBSERVERS; i++) {
        if (observer_table[i] == wanted)
            return options->observers[i].given;
    }
    return false;
}

static inline void options_note_chosen(run_options *options, uint64_t count, uint64_t later)
{
    options->chosen_arguments = (optional_number){true, count};
    options->later_arguments = (optional_number){true, later};
}

enum { INHERITED_DESCRIPTOR_COUNT = 4 };

/* Those that a child gets from its parent, with -1 for each that it does not. */
static inline void options_descriptors(const run_options *options,
                                       int out[INHERITED_DESCRIPTOR_COUNT])
{
    const optional_number descriptors[INHERITED_DESCRIPTOR_COUNT] = {
        options->link.report_descriptor, options->link.progress_descriptor,
        options->sink.descriptor, options->checkpoints.offer_descriptor};
    for (size_t i = 0; i < INHERITED_DESCRIPTOR_COUNT; i++)
        out[i] = descriptors[i].given ? (int)descriptors[i].value : -1;
}

/* Whether it is a replay that records all of itself. Only its checkpoints have a sink. */
static inline bool options_record_replay(const run_options *options)
{
    return options->record && options->replay && !options->take_over;
}

/* The scratch folder as the game is to know it, or NULL. Each copy of a run has another. */
static inline const char *options_shown_scratch(const run_options *options)
{
    return options->checkpoints.offer_descriptor.given ? SCRATCH_ALIAS : options->scratch;
}

/* The folder that holds the scratch folders of a run and of all its copies. */
static inline const char *options_own_folder(const run_options *options, char storage[PATH_SIZE])
{
    return options->checkpoints.offer_descriptor.given &&
                   path_beside(storage, options->scratch, ".")
               ? storage
               : options->scratch;
}

static inline void options_grant(run_options *options, uint32_t needs)
{
    options->granted = (optional_number){true, options->granted.value | needs};
}

/* A value of --record-mode, the spelling that ScummVM's users know. */
typedef struct record_mode {
    const char *name;
    const char *command; /* that it stands for */
    bool fast;
} record_mode;

/* NULL past the last. */
const record_mode *record_mode_at(size_t index);

/* The mode that the options name, which is passthrough where they name none. NULL with an error
 * where it is unknown, or lacks its file. */
const record_mode *options_record_mode(const run_options *options, rp_error *error);

/* The value that one use of a flag has given the options, or NULL where there is no such use. */
enum { OPTION_NUMBER_SIZE = 24 };
const char *options_value(const flag *described, const run_options *options, size_t use,
                          char digits[OPTION_NUMBER_SIZE]);

/* For a child that is about to become a program: puts the options into its environment, and lets
 * the program inherit their descriptors. */
bool options_to_environment(const run_options *options, rp_error *error);

/* For that program: takes the options out of the environment, so that its own children inherit
 * neither them nor the link. Where there are none, nothing changes; otherwise the link's
 * descriptors are given. Options that this build does not know are passed over. */
bool options_from_environment(run_options *options, rp_error *error);

void options_clear(run_options *options);

#endif
