/* Reads the kernel's sums from /proc. */
#include "common/os/memory_use.h"

#include "common/os/file.h"
#include "common/text.h"
#include "common/units.h"

#include <stdlib.h>
#include <unistd.h>

enum { DECIMAL = 10 };

static uint64_t size_after(const char *text, const char *label)
{
    const char *line = strstr(text, label);
    return line ? strtoull(line + strlen(label), NULL, DECIMAL) * KIB : 0;
}

memory_use os_memory_use(process_id id)
{
    char path[PATH_SIZE];
    buffer sums = {0};
    rp_error error;
    text_format(path, sizeof path, "/proc/%d/smaps_rollup", id);
    os_read_file(path, MIB, &sums, &error);
    const char *text = buffer_text(&sums);
    const memory_use found = {size_after(text, "\nPss:"), size_after(text, "\nPrivate_Clean:") +
                                                              size_after(text, "\nPrivate_Dirty:")};
    buffer_clear(&sums);
    return found;
}

uint64_t os_memory_size(void)
{
    const long pages = sysconf(_SC_PHYS_PAGES);
    return pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : 0;
}
