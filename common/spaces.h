/* The spaces of Unicode that come with pasted text, and look like an ordinary one or like nothing.
 */
#ifndef COMMON_SPACES_H
#define COMMON_SPACES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool space_is_invisible(uint32_t code);

/* The size of the one that `size` bytes start with, or 0. */
size_t space_invisible_size(const char *text, size_t size);

/* Names the first one in `size` bytes, as in "a no-break space". NULL where there is none. */
const char *space_first_invisible(const char *text, size_t size);

/* These pass over spaces and tabs too. The second gives the size without those at the end. */
const char *spaces_skip(const char *text);
size_t spaces_trimmed_size(const char *text, size_t size);

#endif
