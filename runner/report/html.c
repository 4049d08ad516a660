/* A suite's results as one page: a table of all files, and a card for each failure. */
#include "common/os/path.h"
#include "common/text.h"
#include "common/units.h"
#include "recorder/format/reduce.h"
#include "runner/report/failure_text.h"
#include "runner/report/markup.h"
#include "runner/report/png_encode.h"
#include "runner/report/reports.h"
#include "runner/report/style.h"

#include <inttypes.h>
#include <stdlib.h>

#define DIFFERING_COLOUR UINT32_C(0xffff2d55)
#define DIMMED_BITS UINT32_C(0x3f3f3f) /* what is left of a colour at a quarter of its light */

enum { CAPTION_SIZE = 160 };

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
    if (file_status(done) == RP_OK) {
        put_between(out, "<td>", done->file->path, "");
    } else {
        put_format(out, "<td><a href=\"#file-%zu\">", index);
        put_between(out, "", done->file->path, "</a>");
    }
    put_between(out, "<td>", done->file->name ? done->file->name : "", "");

    char checked[COMPARISONS_TEXT_SIZE];
    const warning_list *warnings = &done->judged.warnings;
    put_between(out, "<td class=\"soft\">", verdict_checked_text(&done->judged, checked), "");
    for (uint32_t i = 0; i < warnings_count(warnings); i++)
        put_between(out, "<p class=\"warning\">Warning: ", warnings->texts[i], "</p>");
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

static void put_bar(buffer *out, const char *style, span covered, uint64_t length)
{
    const double percent = 100.0 / (double)length;
    put_format(out,
               "<i class=\"%s\" title=\"%" PRIu64 " to %" PRIu64
               "\" style=\"left:%.3f%%;width:%.3f%%\"></i>",
               style, covered.first, covered.last, (double)covered.first * percent,
               (double)(covered.last - covered.first + 1) * percent);
}

static void put_timeline(buffer *out, const file_result *done)
{
    const verdict *judged = &done->judged;
    const uint64_t length =
        done->file->iterations > judged->iterations ? done->file->iterations : judged->iterations;
    const bool died = verdict_is_fault(judged);
    if (length == 0 || !(died || judged->first.channels))
        return;
    put_format(out, "<dl class=\"timeline\">\n");
    for (channel number = 0; number < CHANNEL_COUNT; number++) {
        const channel_differences *track = &judged->differing.of[number];
        const uint64_t known = died ? verdict_first_trouble(judged) : judged->iterations;
        put_format(out, "<dt>%s<dd class=\"track\">", channel_name(number));
        if (known > 0 && (number == CHANNEL_END || comparisons_checked(&judged->compared, number)))
            put_bar(out, "ran", (span){0, known - 1}, length);
        for (size_t i = 0; i < track->span_count; i++)
            put_bar(out, "differs", track->spans[i], length);
        if (died && number == CHANNEL_END)
            put_bar(out, "differs", (span){judged->iterations, judged->iterations}, length);
        put_format(out, "\n");
    }
    put_format(out,
               "<dt><dd class=\"axis soft\"><span>iteration 0</span><span>red is what differs"
               "</span><span>%" PRIu64 "</span></dl>\n",
               length - 1);
}

static void put_figure(buffer *out, const rp_frame *frame, const char *caption)
{
    buffer png = {0};
    rp_error error;
    out->failed |= !png_encode(frame, &png, &error);
    put_format(out, "<figure><img alt=\"%s\" src=\"data:image/png;base64,", caption);
    put_base64(out, buffer_bytes(&png));
    put_format(out, "\"><figcaption>%s</figcaption></figure>\n", caption);
    buffer_clear(&png);
}

/* Dims the pixels of `now` that are the same, marks the others, and counts them. */
static size_t mark_difference(const rp_frame *before, const uint32_t *old, const rp_frame *now,
                              uint32_t *pixel)
{
    size_t count = 0;
    for (int32_t y = 0; y < now->height; y++) {
        for (int32_t x = 0; x < now->width; x++, pixel++) {
            const bool same =
                x < before->width && y < before->height && old[y * before->width + x] == *pixel;
            *pixel = same ? *pixel >> 2 & DIMMED_BITS : DIFFERING_COLOUR;
            count += !same;
        }
    }
    return count;
}

static void put_difference(buffer *out, const rp_frame *before, const rp_frame *now, int32_t scale)
{
    uint32_t *old = frame_to_argb(before);
    uint32_t *pixels = frame_to_argb(now);
    out->failed |= !old || !pixels;
    if (old && pixels) {
        char caption[CAPTION_SIZE];
        const size_t count = mark_difference(before, old, now, pixels);
        const bool resized = before->width != now->width || before->height != now->height;
        text_format(caption, sizeof caption, "Difference: %zu pixel%s%s", count, text_plural(count),
                    resized ? ", and the size" : "");
        if (scale > 1)
            text_append(caption, sizeof caption, ", at the screenshot's scale of 1:%" PRId32,
                        scale);
        put_figure(out, &(rp_frame){pixels, now->width, now->height, .format = RP_PIXEL_XRGB8888},
                   caption);
    }
    free(old);
    free(pixels);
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
    picture reduced = {0};
    if (before->scale > 1 && reduce_frame(current, before->scale, &reduced))
        current = &reduced.frame;
    if (before->frame.pixels)
        put_difference(out, &before->frame, current, before->scale);
    out->failed |= reduced.memory.failed;
    picture_clear(&reduced);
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

static void put_fields(buffer *out, const divergence *first)
{
    put_format(out, "<table class=\"fields\"><tr><th>Field<th>Recorded<th>Now\n");
    for (size_t i = 0; i < first->field_count; i++) {
        put_between(out, "<tr><td>", first->fields[i].name, "");
        put_between(out, "<td>", first->fields[i].recorded, "");
        put_between(out, "<td class=\"bad\">", first->fields[i].now, "\n");
    }
    put_format(out, "</table>");
}

static void put_failure_text(buffer *out, const file_result *done)
{
    failure_text told = failure_text_of(done);
    put_format(out, "<dl>");
    for (topic about = 0; about < TOPIC_COUNT; about++) {
        const string_list *lines = &told.lines[about];
        const bool verbatim =
            about == TOPIC_INPUTS || about == TOPIC_OUTPUT || about == TOPIC_COMMAND;
        const bool tabled = about == TOPIC_FIELDS && lines->count > 1;
        if (lines->count == 0)
            continue;
        put_format(out, "<dt>%s<dd>%s", topic_label(about), verbatim ? "<pre>" : "");
        for (size_t i = 0; i < (tabled ? 1 : lines->count); i++)
            put_between(out, "", lines->items[i], verbatim ? "\n" : "<br>");
        if (tabled)
            put_fields(out, &done->judged.first);
        put_format(out, "%s\n", verbatim ? "</pre>" : "");
    }
    put_format(out, "</dl>\n");
    failure_text_clear(&told);
}

static void put_failure(buffer *out, const file_result *done, size_t index)
{
    put_format(out, "<section id=\"file-%zu\"><h2>", index);
    put_result(out, done);
    put_between(out, " ", done->file->path, "</h2>\n");
    put_between(out, "<p>", done->judged.message, "</p>\n");
    if (done->file->notes && *done->file->notes)
        put_between(out, "<p class=\"soft notes\">", done->file->notes, "</p>\n");
    put_timeline(out, done);
    put_all_pictures(out, done);
    put_failure_text(out, done);
    put_format(out, "</section>\n");
}

bool report_html(const suite *results, const char *folder, rp_error *error)
{
    char path[PATH_SIZE];
    char tally[TALLY_TEXT_SIZE];
    if (!path_join(path, folder, "index.html"))
        return error_set(error, RP_BAD_USAGE, "%s: the path is too long", folder);

    buffer out = {0};
    suite_tally(results, tally);
    put_format(&out,
               "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">\n"
               "<title>Reprise: %s</title>\n<style>\n%s</style>\n"
               "<h1>Reprise test report</h1>\n<p>%s</p>\n",
               tally, report_style, tally);
    put_table(&out, results);
    for (size_t i = 0; i < results->files->count; i++) {
        if (file_status(&results->results[i]) != RP_OK)
            put_failure(&out, &results->results[i], i);
    }
    put_format(&out, "</html>\n");
    return markup_save(&out, path, error);
}
