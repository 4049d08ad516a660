/* A game in a zip archive. */
#ifndef ENGINES_LIBRETRO_ARCHIVE_H
#define ENGINES_LIBRETRO_ARCHIVE_H

#include <reprise/system.h>

#include <libretro-common/libretro.h>
#include <limits.h>

/* A zeroed one holds nothing. */
typedef struct unpacked_game {
    char name[NAME_MAX + 1]; /* of the file in the archive, without its folders; or "" */
    char path[PATH_MAX];     /* for the core */
    uint8_t *data;           /* NULL for a core that reads the file itself */
    size_t size;
} unpacked_game;

/* Unpacks the run's game for a core. The name stays empty where the core is to get the game as it
 * is. Returns false after rp_fail(). The caller frees the data either way. */
bool archive_unpack(unpacked_game *game, rp_system *system, const struct retro_system_info *core);

#endif
