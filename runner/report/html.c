/* A suite's results as one page: a table of all files, and a card for each failure. */
#include "common/units.h"
#include "runner/report/failure_text.h"
#include "runner/report/figures.h"
#include "runner/report/page.h"
#include "runner/report/reports.h"

#include <inttypes.h>

static void put_result(buffer *out, const file_result *done)
{
    const char *style = done->judged.result == RESULT_MATCH ? "good" : "soft";
    put_format(out, "<span class=\"%s\">%s</span>", file_status(done) == RP_OK ? style : "bad",
               result_name(done->judged.result));
}

static void put_row(buffer *out, const file_result *done, size_t index)
{
    put_format(out, "<tr><td class=\"tight\">");
    put_result(out, done);
    put_file_cells(out, done->file, index, file_status(done) != RP_OK);

    char checked[COMPARISONS_TEXT_SIZE];
    put_between(out, "<td class=\"soft\">", verdict_checked_text(&done->judged, checked), "");
    put_warnings(out, &done->judged.warnings);
    put_format(out, "<td class=\"number\">%" PRIu64 "<td class=\"number\">%.2f s\n",
               done->judged.iterations, (double)done->judged.wall_us / US_PER_SECOND);
}

static void put_table(buffer *out, const suite *results)
{
    put_format(out, "<section><table>\n<tr><th>Result<th>File<th>Name<th>Checked"
                    "<th class=\"number\">Iterations<th class=\"number\">Time\n");
    for (int passed = 0; passed <= 1; passed++) {
        for (size_t i = 0; i < results->files->count; i++) {
            if ((file_status(&results->results[i]) == RP_OK) == passed)
                put_row(out, &results->results[i], i);
        }
    }
    put_format(out, "</table></section>\n");
}

/* Without a picture to compare with, this build's stands alone. */
static void put_pictures(buffer *out, const rerun *now, const picture *before, const char *source)
{
    const rp_frame *current = &now->seen.shown.frame;
    if (!current->pixels)
        return;
    put_format(out, "<h3>Iteration %" PRIu64 "%s</h3><div class=\"pictures\">\n", now->iteration,
               before->frame.pixels ? source : "");
    if (before->frame.pixels)
        put_figure(out, &before->frame, "Recorded");
    put_figure(out, current, "Current");
    if (before->frame.pixels)
        put_difference(out, before, &now->seen.shown);
    put_format(out, "</div>\n");
}

static void put_all_pictures(buffer *out, const file_result *done)
{
    const rerun *now = &done->reruns[RERUN_NOW];
    const rerun *later = &done->reruns[RERUN_SCREENSHOT];
    const picture *good = &done->reruns[RERUN_GOOD].seen.shown;
    const bool has_later = later->seen.taken && !good->frame.pixels;
    if (!has_later || later->iteration != now->iteration)
        put_pictures(out, now, good, ", against the known-good build");
    if (has_later)
        put_pictures(out, later, &done->found.screenshot, ", where the recording has a screenshot");
}

static void put_failure_text(buffer *out, const file_result *done)
{
    failure_text told = failure_text_of(done);
    put_format(out, "<dl>");
    for (topic about = 0; about < TOPIC_COUNT; about++) {
        const string_list *lines = &told.lines[about];
        const bool verbatim = about == TOPIC_BACKTRACE || about == TOPIC_INPUTS ||
                              about == TOPIC_OUTPUT || about == TOPIC_COMMAND;
        const bool tabled = about == TOPIC_FIELDS && lines->count > 1;
        if (lines->count == 0)
            continue;
        put_format(out, "<dt>%s<dd>%s", topic_label(about), verbatim ? "<pre>" : "");
        for (size_t i = 0; i < (tabled ? 1 : lines->count); i++)
            put_between(out, "", lines->items[i], verbatim ? "\n" : "<br>");
        if (tabled)
            put_fields(out, &done->judged.first, "Recorded", "Now");
        put_format(out, "%s\n", verbatim ? "</pre>" : "");
    }
    put_format(out, "</dl>\n");
    failure_text_clear(&told);
}

static void put_failure(buffer *out, const file_result *done, size_t index)
{
    put_format(out, "<section id=\"file-%zu\"><h2>", index);
    put_result(out, done);
    put_card_head(out, done->file, done->judged.message);
    put_timeline(out, done->file, &done->judged);
    put_all_pictures(out, done);
    put_failure_text(out, done);
    put_format(out, "</section>\n");
}

bool report_html(const suite *results, const char *folder, rp_error *error)
{
    char path[PATH_SIZE];
    char tally[TALLY_TEXT_SIZE];
    if (!page_path(path, folder, error))
        return false;

    buffer out = {0};
    put_page_start(&out, "test", suite_tally(results, tally));
    put_table(&out, results);
    for (size_t i = 0; i < results->files->count; i++) {
        if (file_status(&results->results[i]) != RP_OK)
            put_failure(&out, &results->results[i], i);
    }
    put_format(&out, "</html>\n");
    return markup_save(&out, path, error);
}
