/* Settings: a list of "key=value" strings, sorted by key, so that equal settings are equal lists.
 */
#ifndef COMMON_SETTINGS_H
#define COMMON_SETTINGS_H

#include "common/error.h"
#include "common/list.h"

#include <reprise/system.h>

enum { MAX_SETTINGS = 1024 };

/* Sets or replaces one. Keys are the same in any letter case. */
bool settings_set(string_list *settings, const char *key, const char *value, rp_error *error);

/* Fails where a key that someone has typed holds an invisible space, which makes it another key. */
bool settings_check_typed_key(const char *key, size_t size, rp_error *error);

/* Sets each "key=value" of `assignments`. These are typed, so "key = value" means the same. */
bool settings_assign(string_list *settings, const string_list *assignments, rp_error *error);

/* The value, or NULL. */
const char *settings_get(const string_list *settings, const char *key);

/* Names those of the run's settings in `assignments` that the game has not read. `script` is
 * the path of the one that they come from, or NULL for the command line. */
void settings_warn_of_unasked(const rp_system *system, const string_list *assignments,
                              const char *script);

#endif
