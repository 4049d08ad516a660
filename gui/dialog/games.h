/* The games that the dialog can run: the engines, and the user's programs and projects. */
#ifndef GUI_DIALOG_GAMES_H
#define GUI_DIALOG_GAMES_H

#include "common/os/path.h"

#include <reprise/engine.h>

typedef enum game_kind { GAME_ENGINE, GAME_PROGRAM, GAME_PROJECT, GAME_KIND_COUNT } game_kind;

typedef struct game {
    game_kind kind;
    const rp_engine *engine; /* or NULL */
    char id[PATH_SIZE];      /* tells it from the others of its kind: see games_file.h */
    char name[PATH_SIZE];
    char command[PATH_SIZE];    /* as the user has written it, or "" */
    string_list words;          /* of that command */
    char folder[PATH_SIZE];     /* in which its commands run; "" for the dialog's own */
    char recordings[PATH_SIZE]; /* the folder of a program's or a project's */
    bool is_stored;             /* and not just the project of the working folder */
    rp_error trouble;           /* why it cannot run, if there is a message */
} game;

/* In the order of their kinds. A zeroed one is empty. */
typedef LIST(game) game_list;

/* Replaces the list. False where the user's own games cannot be read; the others are there. */
bool games_read(game_list *games, rp_error *error);
void games_clear(game_list *games);

const game *games_find(const game_list *games, game_kind kind, const char *id); /* or NULL */

/* These check what the user has typed, and keep it in the settings. `id` is that of the game to
 * change, or "" for a new one, and becomes that of the game. An empty name is made up. */
bool games_store_program(const game_list *games, char id[PATH_SIZE], const char *name,
                         const char *command, const char *folder, rp_error *error);
bool games_store_project(char id[PATH_SIZE], const char *name, const char *file, rp_error *error);

bool game_needs_core(const game *self);

/* Whether a program of that name is one of the words of its command, or is its own name. */
bool game_is_called(const game *self, const char *program);

/* A path that is free in the folder of a program's or a project's recordings, after a title that
 * may be "". Nothing is created. */
bool game_next_recording(const game *self, const char *title, char out[PATH_SIZE], rp_error *error);

/* A path that the user has typed, where ~/ is the home folder. */
void path_from_typed(char out[PATH_SIZE], const char *typed);

#endif
