/* Finds an engine: a built-in one, or one in a plug-in. */
#ifndef VM_CATALOG_H
#define VM_CATALOG_H

#include "common/error.h"

#include <reprise/engine.h>

/* Copies the table of the plug-in at a path. The plug-in stays loaded. */
bool catalog_load_plugin(const char *path, rp_engine *found, rp_error *error);

/* Copies the table of the engine with that name. A plug-in, whose path may be NULL, comes before
 * the built-in engines; with one, the name may be NULL too. */
bool catalog_find(const char *name, const char *plugin, rp_engine *found, rp_error *error);

#endif
