/* Game data that bundle.sh has compiled in, so that a recording of it names no file. */
#ifndef ENGINES_KIT_BUNDLE_H
#define ENGINES_KIT_BUNDLE_H

#include <reprise/system.h>

#include <string.h>

/* A table of them ends with an entry that is all zero. */
typedef struct bundled_file {
    const char *name;
    rp_bytes bytes;
} bundled_file;

/* No data where the table has no such file. */
static inline rp_bytes bundle_find(const bundled_file *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->bytes;
}

#endif
