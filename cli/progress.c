/* Draws and erases a progress line. */
#include "cli/progress.h"

#include "common/os/descriptors.h"
#include "common/os/time.h"
#include "common/units.h"

#define ERASE_LINE "\r\033[K"
#define TERMINAL_PERIOD_US (100 * US_PER_MS)
#define LOG_PERIOD_US (5 * US_PER_SECOND)

enum { LINE_SIZE = 200 };

progress_line progress_on(FILE *stream)
{
    return (progress_line){stream, .columns = os_terminal_columns(fileno(stream))};
}

bool progress_is_due(const progress_line *self)
{
    const uint64_t elapsed_us = os_now_us() - self->shown_at_us;
    return self->columns ? !self->is_shown || elapsed_us >= TERMINAL_PERIOD_US
                         : !self->shown_at_us || elapsed_us >= LOG_PERIOD_US;
}

void progress_show(progress_line *self, const char *format, ...)
{
    if (!progress_is_due(self))
        return;
    char line[LINE_SIZE];
    TEXT_FORMAT_REST(
        line, self->columns && self->columns < sizeof line ? self->columns : sizeof line, format);
    progress_hide(self);
    fprintf(self->stream, "%s%s", line, self->columns ? "" : "\n");
    fflush(self->stream);
    self->is_shown = self->columns > 0;
    self->shown_at_us = os_now_us();
}

void progress_hide(progress_line *self)
{
    if (self->is_shown)
        fputs(ERASE_LINE, self->stream);
    self->is_shown = false;
}
