/* Gives a program that links the layer what the preload gives an unmodified one: its own and its
 * libraries' calls of SDL, OpenAL, and libc's clocks, entropy and threads are led to the layer. */
#ifndef BACKENDS_LAYER_IMPORTS_H
#define BACKENDS_LAYER_IMPORTS_H

#include "common/os/imports.h"

#include <reprise/system.h>

/* As a run opens, with the layer's functions for SDL's, and as it closes. */
void imports_open(rp_system *system, const import_replacement *replacements);
void imports_close(void);

/* Leads the calls of code that has been loaded since. */
void imports_lead_here(void);

/* Does so too. True once such code has been able to draw with a renderer unseen. */
bool imports_have_missed_calls(void);

#endif
