/* Writes the head of a page, and what a verdict says of one file. */
#include "runner/report/page.h"

#include "runner/report/style.h"

#include <inttypes.h>

bool page_path(char out[PATH_SIZE], const char *folder, rp_error *error)
{
    return path_join(out, folder, "index.html") ||
           error_set(error, RP_BAD_USAGE, "%s: the path is too long", folder);
}

void put_page_start(buffer *out, const char *command, const char *tally)
{
    put_format(out,
               "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">\n"
               "<title>Reprise: %s</title>\n<style>\n%s</style>\n"
               "<h1>Reprise %s report</h1>\n<p>%s</p>\n",
               tally, report_style, command, tally);
}

void put_file_cells(buffer *out, const selected_file *file, size_t index, bool has_card)
{
    put_format(out, "<td>");
    if (has_card)
        put_format(out, "<a href=\"#file-%zu\">", index);
    put_between(out, "", file->path, has_card ? "</a>" : "");
    put_between(out, "<td>", file->name ? file->name : "", "");
}

void put_warnings(buffer *out, const warning_list *warnings)
{
    for (uint32_t i = 0; i < warnings_count(warnings); i++)
        put_between(out, "<p class=\"warning\">Warning: ", warnings->texts[i], "</p>");
}

void put_card_head(buffer *out, const selected_file *file, const char *message)
{
    put_between(out, " ", file->path, "</h2>\n");
    put_between(out, "<p>", message, "</p>\n");
    if (file->notes && *file->notes)
        put_between(out, "<p class=\"soft notes\">", file->notes, "</p>\n");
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

void put_timeline(buffer *out, const selected_file *file, const verdict *judged)
{
    const uint64_t length =
        file->iterations > judged->iterations ? file->iterations : judged->iterations;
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

void put_fields(buffer *out, const divergence *found, const char *recorded, const char *now)
{
    put_format(out, "<table class=\"fields\"><tr><th>Field<th>%s<th>%s\n", recorded, now);
    for (size_t i = 0; i < found->field_count; i++) {
        put_between(out, "<tr><td>", found->fields[i].name, "");
        put_between(out, "<td>", found->fields[i].recorded, "");
        put_between(out, "<td class=\"bad\">", found->fields[i].now, "\n");
    }
    put_format(out, "</table>");
}
