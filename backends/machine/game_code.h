/* Looks at what the game's code imports, and changes that. */
#ifndef BACKENDS_MACHINE_GAME_CODE_H
#define BACKENDS_MACHINE_GAME_CODE_H

#include "common/os/imports.h"

#include <stdint.h>

bool game_code_imports(const char *symbol);

/* Makes it call the replacements, but for the file that holds `spared`, which may be NULL. */
void game_code_replace(const import_replacement *replacements, const void *spared);

/* Whether any of it would still call what one of these replaces. */
bool game_code_escapes(const import_replacement *replacements);

/* It grows with each file that the process loads, the game's or not. */
uint64_t game_code_load_count(void);

#endif
