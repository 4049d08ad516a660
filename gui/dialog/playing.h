/* Runs a game in a window: live, in playback, or with the input editor. */
#ifndef GUI_DIALOG_PLAYING_H
#define GUI_DIALOG_PLAYING_H

#include "gui/dialog/model.h"

/* The line that plays or records the selected game, with what its form says if that is open. */
command_line live_line(const dialog *self, bool recorded);

void start_game(dialog *self, bool recorded);
void start_playback(dialog *self, const entry *replayed, uint64_t from);
void start_input_editor(dialog *self, const entry *edited);

/* Waits at most that long for the game to end. True where there was one. */
bool playing_work(dialog *self, uint64_t longest_us);

#endif
