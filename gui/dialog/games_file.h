/* games.json in the user's settings, which holds the programs and projects that were added. */
#ifndef GUI_DIALOG_GAMES_FILE_H
#define GUI_DIALOG_GAMES_FILE_H

#include "common/error.h"

/* One entry. Its strings are never NULL. */
typedef struct stored_game {
    const char *id; /* a program's name for its folder of recordings, or a project's own folder */
    const char *name;
    const char *command, *folder; /* of a program; "" for a project */
} stored_game;

static inline bool stored_game_is_project(const stored_game *self)
{
    return *self->id == '/';
}

/* Hands over each entry. A file that is not there has none. */
bool games_file_read(void (*use)(void *user, const stored_game *stored), void *user,
                     rp_error *error);

/* Replaces the entry with that id, or adds one where there is none; NULL removes it. All else in
 * the file stays, and a file that cannot be read is not touched. */
bool games_file_change(const char *id, const stored_game *changed, rp_error *error);

#endif
