/* Keeps the times in the table, and leaves those of the real files to the kernel. */
#include "backends/machine/files/times.h"

#include "backends/machine/clocks.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/machine.h"
#include "common/units.h"

#include <errno.h>
#include <fcntl.h>

void times_set(const struct stat *status, const struct timespec *time)
{
    file_table *table = scratch.table;
    if (current_machine.is_pinned)
        table->now_ns = time_in_ns(clocks_peek(CLOCK_REALTIME));
    table_set_time(table, status, time ? time_in_ns(*time) : table->now_ns);
}

void times_set_at(int folder, const char *path, const struct timespec *time)
{
    if (!scratch_is_in_use())
        return;
    const int earlier = errno;
    struct stat status;
    library_depth++;
    if (fstatat(folder, path, &status, AT_EMPTY_PATH) == 0)
        times_set(&status, time);
    library_depth--;
    errno = earlier;
}

void times_pin(struct stat *status)
{
    if (!scratch_is_in_use())
        return;
    const int64_t time_ns = table_time(scratch.table, status);
    const int64_t before_1970 = time_ns % NS_PER_SECOND < 0;
    status->st_mtim = (struct timespec){time_ns / NS_PER_SECOND - before_1970,
                                        time_ns % NS_PER_SECOND + before_1970 * NS_PER_SECOND};
    status->st_ino = table_inode(scratch.table, status);
    status->st_atim = status->st_ctim = status->st_mtim;
}
