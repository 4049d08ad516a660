/* Sets a search up, and shows how it goes. */
#include "cli/search.h"

#include "cli/output.h"
#include "common/os/process.h"
#include "common/os/time.h"
#include "common/text.h"

#include <inttypes.h>

#define ERASE_LINE "\r\033[K"
#define TERMINAL_PERIOD_US (100 * US_PER_MS)
#define LOG_PERIOD_US (5 * US_PER_SECOND)

enum { LINE_SIZE = 200 };

search_console search_console_for(const request *asked)
{
    return (search_console){asked, os_terminal_columns(fileno(stderr)), .shown_at_us = 0};
}

void search_show_progress(search_console *self, const char *format, ...)
{
    const uint64_t period_us = self->columns ? TERMINAL_PERIOD_US : LOG_PERIOD_US;
    if (self->shown_at_us && os_now_us() - self->shown_at_us < period_us)
        return;
    self->shown_at_us = os_now_us();

    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line,
                     self->columns && self->columns < sizeof line ? self->columns : sizeof line,
                     format, arguments);
    va_end(arguments);
    search_hide_progress(self);
    fprintf(stderr, "%s%s", line, self->columns ? "" : "\n");
    self->shows_line = self->columns > 0;
}

void search_hide_progress(search_console *self)
{
    if (self->shows_line)
        fputs(ERASE_LINE, stderr);
    self->shows_line = false;
}

trial_runner search_lab(const request *asked)
{
    return (trial_runner){request_headless_job(asked, NULL), (size_t)asked->jobs.value,
                          .against = asked->against};
}

uint64_t search_deadline_us(const request *asked)
{
    return asked->seconds.given ? os_now_us() + asked->seconds.value * US_PER_SECOND : NO_DEADLINE;
}

const char *run_size_text(char out[RUN_SIZE_TEXT_SIZE], run_size size)
{
    text_format(out, RUN_SIZE_TEXT_SIZE, "%" PRIu64 " event%s in %" PRIu64 " iteration%s",
                size.events, text_plural(size.events), size.iterations,
                text_plural(size.iterations));
    return out;
}

json_t *run_size_json(run_size size)
{
    return json_pack("{sI sI}", "events", (json_int_t)size.events, "iterations",
                     (json_int_t)size.iterations);
}

const char *failure_result_name(const failure *found)
{
    static const run_result results[] = {
        [FAILURE_NONE] = RESULT_MATCH,          [FAILURE_CRASH] = RESULT_CRASHED,
        [FAILURE_HANG] = RESULT_TIMEOUT,        [FAILURE_EXPECTATION] = RESULT_FAILED,
        [FAILURE_DIFFERENCE] = RESULT_DIVERGED,
    };
    return result_name(results[found->kind]);
}

void search_warn_unsteady(const char *path)
{
    print_line(stderr,
               "reprise: %s does not fail in every replay; `reprise audit` looks for the cause",
               path);
}
