/* Prints a suite's results as they come. */
#include "cli/console.h"

#include "cli/output.h"
#include "common/os/process.h"
#include "common/units.h"
#include "runner/report/failure_text.h"

#include <stdlib.h>

#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define RED "\033[1;31m"
#define PLAIN "\033[0m"

enum { RESULT_WIDTH = 10, BAR_WIDTH = 30, BAR_COLUMNS = 60 };

static void draw_bar(void *user)
{
    console *self = user;
    const suite *watched = self->watched;
    if (self->bar.columns < BAR_COLUMNS || !progress_is_due(&self->bar))
        return;
    double done = (double)watched->finished;
    double total = (double)watched->files->count;
    for (size_t i = 0; i < watched->files->count; i++) {
        done += (double)watched->results[i].progress;
        total += (double)watched->files->items[i].iterations;
    }
    char cells[BAR_WIDTH + 1] = "";
    for (int cell = 1; cell <= BAR_WIDTH; cell++)
        cells[cell - 1] = cell <= done / total * BAR_WIDTH ? '#' : '.';
    progress_show(&self->bar, "[%s] %3d%%  %zu of %zu", cells, (int)(done / total * 100),
                  watched->finished, watched->files->count);
}

static void print_word(const console *self, const char *colour, const char *word)
{
    printf("%s%-*s%s ", self->coloured ? colour : "", RESULT_WIDTH, word,
           self->coloured ? PLAIN : "");
}

static void print_detail(void *user, const char *line)
{
    (void)user;
    print_line(stdout, "%*s %s", RESULT_WIDTH, "", line);
}

static void print_result(void *user, const file_result *done)
{
    console *self = user;
    const verdict *judged = &done->judged;
    progress_hide(&self->bar);
    if (self->quiet || os_interruption())
        return;
    const char *passing_colour = judged->result == RESULT_MATCH ? GREEN : YELLOW;
    print_word(self, file_status(done) == RP_OK ? passing_colour : RED,
               result_name(judged->result));

    const char *path = done->file->path;
    const bool names_file =
        strstr(judged->message, path) == judged->message && judged->message[strlen(path)] == ':';
    char line[RESULT_LINE_SIZE];
    print_line(stdout, "%s%s%s", names_file ? "" : path, names_file ? "" : ": ",
               result_line(judged, judged->message, line));
    failure_text_each_line(done, print_detail, NULL);
    if (verdict_status(judged) == RP_FAILED)
        putchar('\n');
    draw_bar(self);
    fflush(stdout);
}

void console_attach(console *self, suite *watched, bool quiet)
{
    const char *terminal = getenv("TERM");
    const char *no_colour = getenv("NO_COLOR");
    const bool is_plain = quiet || (terminal && strcmp(terminal, "dumb") == 0);
    *self = (console){watched, quiet, .bar = is_plain ? (progress_line){0} : progress_on(stdout)};
    self->coloured = self->bar.columns > 0 && !(no_colour && *no_colour);
    watched->user = self;
    watched->on_progress = draw_bar;
    watched->on_result = print_result;
}

void console_print_summary(console *self)
{
    char tally[TALLY_TEXT_SIZE];
    progress_hide(&self->bar);
    if (self->quiet)
        return;
    const bool passed = suite_status(self->watched) == RP_OK;
    print_word(self, passed ? GREEN : RED, passed ? "PASSED" : "FAILED");
    printf("%s (%.2f s)\n", suite_tally(self->watched, tally),
           (double)self->watched->wall_us / US_PER_SECOND);
}
