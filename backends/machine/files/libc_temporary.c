/* The functions of libc that make up a file's name. Here the names follow from the run's seed. */
#include "backends/machine/files/place.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/libc.h"

#define XXH_INLINE_ALL /* so that there is nothing more to load */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <xxhash.h>

#define PATTERN "XXXXXX"

enum { MAX_TRIES = 1000, MAKES_FOLDER = -1 };

static void make_up_name(char *part)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    const uint32_t count = scratch.table->made_up_names++;
    uint64_t number = XXH64(&count, sizeof count, scratch.table->seed);
    for (size_t i = 0; i < strlen(PATTERN); i++, number /= strlen(letters))
        part[i] = letters[number % strlen(letters)];
}

/* open() and mkdir() are the preload's own. */
static int make_unique(char *path, int ending_length, int flags)
{
    const size_t tail = strlen(PATTERN) + (size_t)ending_length;
    char *part = ending_length >= 0 && strlen(path) >= tail ? path + strlen(path) - tail : NULL;
    errno = part && strncmp(part, PATTERN, strlen(PATTERN)) == 0 ? EEXIST : EINVAL;
    int made = -1;
    for (int tries = 0; part && made < 0 && errno == EEXIST && tries < MAX_TRIES; tries++) {
        make_up_name(part);
        made = flags == MAKES_FOLDER ? mkdir(path, S_IRWXU)
                                     : open(path, (flags & ~O_ACCMODE) | O_RDWR | O_CREAT | O_EXCL,
                                            S_IRUSR | S_IWUSR);
    }
    return made;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */

#define REPLACE_MAKING(function, parameters, arguments, ending_length, flags)                      \
    REPLACE(int, function, parameters)                                                             \
    {                                                                                              \
        return scratch_is_in_use() ? make_unique(path, ending_length, flags)                       \
                                   : place_report(REAL(function) arguments, path);                 \
    }

#define REPLACE_BOTH(function, ...)                                                                \
    REPLACE_MAKING(function, __VA_ARGS__)                                                          \
    REPLACE_MAKING(function##64, __VA_ARGS__)

/* NOLINTEND(bugprone-macro-parentheses) */

REPLACE_BOTH(mkstemp, (char *path), (path), 0, 0)
REPLACE_BOTH(mkostemp, (char *path, int flags), (path, flags), 0, flags)
REPLACE_BOTH(mkstemps, (char *path, int length), (path, length), length, 0)
REPLACE_BOTH(mkostemps, (char *path, int length, int flags), (path, length, flags), length, flags)

REPLACE(char *, mkdtemp, (char *path))
{
    if (!scratch_is_in_use())
        return REAL(mkdtemp)(path);
    return make_unique(path, 0, MAKES_FOLDER) == 0 ? path : NULL;
}
