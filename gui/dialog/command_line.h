/* The command lines of `reprise` that the dialog's actions are. */
#ifndef GUI_DIALOG_COMMAND_LINE_H
#define GUI_DIALOG_COMMAND_LINE_H

#include "common/bytes.h"
#include "gui/dialog/recordings.h"

/* A zeroed one is empty. */
typedef struct command_line {
    char folder[PATH_SIZE]; /* in which it runs; "" for the dialog's own */
    string_list words;      /* from the command's name up to the program */
    string_list program;    /* what follows "--" */
    bool failed;            /* for want of memory */
} command_line;

/* Begins a line with a command such as "test", and a file unless that is NULL. The game gives it
 * its folder and its program, and may be NULL too. */
command_line command_line_for(const game *played, const char *command, const char *file);

/* The same for a command that replays a recording, which may need the path of its core too. */
command_line replay_line(const entry *replayed, const char *command);

void command_line_add(command_line *self, const char *word);

/* Adds nothing where the value is "". */
void command_line_add_flag(command_line *self, const char *name, const char *value);
void command_line_add_number(command_line *self, const char *name, uint64_t value);

/* Appends the line as it would be typed into a shell. */
void command_line_put(buffer *out, const command_line *self);

void command_line_clear(command_line *self);

/* Playback in a window, which may begin at an iteration, or with the input editor. */
command_line playback_line(const entry *replayed, uint64_t from);
command_line input_editor_line(const entry *edited);

#endif
