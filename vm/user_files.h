/* Where the VM keeps a user's settings, saves and recordings. `home` is --home, or NULL for the
 * user's XDG folders. */
#ifndef VM_USER_FILES_H
#define VM_USER_FILES_H

#include "common/os/path.h"

/* Appends the settings in the engine's section of settings.ini, if there is such a file. */
bool user_read_settings(const char *home, const char *engine, string_list *settings,
                        rp_error *error);

/* Sets one in the user's settings.ini. */
bool user_write_setting(const char *engine, const char *key, const char *value, rp_error *error);

/* False where the user has no home folder. */
bool user_saves_folder(char out[PATH_SIZE], const char *home, const char *engine);

/* The first ENGINE-NNN.rpr that is free in the user's recordings folder, which it creates. No other
 * process gets that name while this one lives. */
bool user_new_recording(char out[PATH_SIZE], const char *engine, rp_error *error);

/* The name that it would most likely give, which stays free. */
bool user_next_recording(char out[PATH_SIZE], const char *engine, rp_error *error);

#endif
