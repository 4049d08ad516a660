/* The options of one run, and the flags that set them. */
#ifndef RECORDER_SESSION_OPTIONS_H
#define RECORDER_SESSION_OPTIONS_H

#include "common/flags.h"

/* A zeroed one is a live run that is not recorded. Only the lists are owned. */
typedef struct run_options {
    const char *engine;  /* of a live run in the VM */
    const char *replay;  /* the recording or script that is the source */
    const char *record;  /* the file that is the sink */
    const char *scratch; /* a program's folder, which its parent makes and removes */

    const char *record_mode, *record_file_name;
    const char *game, *core, *plugin, *home, *keep_home;
    const char *name, *author, *notes, *check;
    string_list settings;
    optional_number date; /* of a live run, where the parent has chosen it */
    optional_number random_seed, iterations, from;
    optional_number rand_seed; /* for the C library, so that an audit finds calls to rand() */
    optional_number screenshot_period_ms, keyframe_period_ms;
    bool fast, disable_display, allow_changed_data, force, take_over, hold;

    /* Descriptors that a child inherits: see link.h. With the last, the parent owns the sink's
     * file. */
    optional_number report_descriptor, progress_descriptor, record_descriptor;

    optional_number snapshot_at;    /* the iteration whose fields and picture the parent wants */
    optional_number sightings_from; /* the iteration from which it wants to hear of new values */

    /* The position of a keyframe that the whole state is compared with, for `test --split`. */
    optional_number keyframe_to_meet;

    /* The sink stores screenshots and keyframes only where the source has them. */
    bool keep_spacing;

    optional_number film_from; /* the iteration from which a child sends its film: see film.h */

    string_list inherited; /* the text of options that came from the environment */
} run_options;

extern const flag run_flags[];
extern const flag child_flags[]; /* the options that only a parent process sets */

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
 * neither them nor the link. Where there are none, nothing changes; otherwise report_descriptor is
 * given. Options that this build does not know are passed over. */
bool options_from_environment(run_options *options, rp_error *error);

void options_clear(run_options *options);

#endif
