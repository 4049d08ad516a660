/* A failure in words: labelled lines, which every kind of report lays out in its own way. */
#ifndef RUNNER_REPORT_FAILURE_TEXT_H
#define RUNNER_REPORT_FAILURE_TEXT_H

#include "runner/suite/suite.h"

enum { RESULT_LINE_SIZE = VERDICT_MESSAGE_SIZE + 2 * COMPARISONS_TEXT_SIZE };

typedef enum topic {
    TOPIC_BACKTRACE,
    TOPIC_MARK,
    TOPIC_DIFFERENCES,
    TOPIC_FIRST_FIELDS,
    TOPIC_FIELDS,
    TOPIC_AGAINST,
    TOPIC_IGNORE,
    TOPIC_CHECKED,
    TOPIC_WARNINGS,
    TOPIC_INPUTS,
    TOPIC_SETTING,
    TOPIC_OUTPUT,
    TOPIC_COMMAND,
    TOPIC_ACCEPT,
    TOPIC_COUNT
} topic;

/* The lines hold users' text as it is. */
typedef struct failure_text {
    string_list lines[TOPIC_COUNT];
} failure_text;

/* A file that has passed has only warnings. */
failure_text failure_text_of(const file_result *done);
void failure_text_clear(failure_text *told);

/* Adds the lines that a child printed, but for those that repeat one of `told`, which may be NULL.
 */
void failure_text_add_output(string_list *lines, const char *output, const warning_list *told);

/* The message, and for a match what was compared. */
const char *result_line(const verdict *judged, const char *message, char out[RESULT_LINE_SIZE]);

const char *topic_label(topic about);
const char *topic_json_key(topic about);

/* Hands over each line, with the label in front of its topic's first. */
void failure_text_each_line(const file_result *done, void (*use)(void *user, const char *line),
                            void *user);

/* Appends the command line with which the command of that name replays what the job does. */
void put_replay_command(buffer *out, const char *name, const job *work);

/* The same for the command that accepts its shifts. */
void put_accept_command(buffer *out, const job *replay);

#endif
