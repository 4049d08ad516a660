/* Each moment is a heading, a row of pictures, and the fields that differ. */
#include "runner/report/moments_html.h"

#include "common/text.h"
#include "recorder/checks/compare.h"
#include "runner/report/figures.h"
#include "runner/report/page.h"

#include <inttypes.h>

enum { REASON_SIZE = 256 };

static const char *const version_names[VERSION_COUNT] = {"Before", "After"};

static void put_heading(buffer *out, const moment *shown)
{
    static const char *const titles[] = {
        [MOMENT_FIRST_DIFFERENCE] = "First difference",
        [MOMENT_FIRST_ON_SCREEN] = "First difference on the screen",
        [MOMENT_MARK] = "Mark",
        [MOMENT_END] = "End",
        [MOMENT_STAND_IN] = "In its place, a screenshot of the old file",
    };
    put_format(out, "<h3%s>%s", shown->kind == MOMENT_STAND_IN ? "" : " class=\"moment\"",
               titles[shown->kind]);
    if (shown->mark)
        put_between(out, " <q>", shown->mark, "</q>");
    if (shown->occurrence > 0)
        put_format(out, ", number %zu", shown->occurrence + 1);
    put_format(out, "</h3>\n");
}

static const char *why_missing(char out[REASON_SIZE], const moment *shown, version which,
                               bool has_good_build)
{
    if (!shown->in[which].exists)
        return which == VERSION_OLD ? "The old run does not get here."
                                    : "The new run does not get here.";
    if (which == VERSION_NEW)
        return "There is no picture of this iteration.";
    text_copy(out, REASON_SIZE, "The old file has no picture of this iteration.");
    if (shown->stand_in.given)
        text_append(out, REASON_SIZE, " Iteration %" PRIu64 " is shown in its place.",
                    shown->stand_in.value);
    if (!has_good_build)
        text_append(out, REASON_SIZE, " <code>--against OLD-BUILD</code> gives the exact one.");
    return out;
}

static void put_side(buffer *out, const moment *shown, version which, bool has_good_build)
{
    const moment_side *side = &shown->in[which];
    char caption[CAPTION_SIZE];
    char reason[REASON_SIZE];
    text_copy(caption, sizeof caption, version_names[which]);
    if (side->exists)
        text_append(caption, sizeof caption, ": iteration %" PRIu64, side->iteration);
    if (side->seen.shown.frame.pixels)
        put_figure(out, &side->seen.shown.frame, caption);
    else
        put_empty_figure(out, why_missing(reason, shown, which, has_good_build), caption);
}

static void put_differing_fields(buffer *out, const moment *shown)
{
    const snapshot *old = &shown->in[VERSION_OLD].seen;
    const snapshot *new = &shown->in[VERSION_NEW].seen;
    divergence found = {0};
    if (!old->taken || !new->taken || old->fields.count == 0)
        return;
    compare_fields(&old->fields, &new->fields, &found);
    if (found.field_count > 0)
        put_fields(out, &found, version_names[VERSION_OLD], version_names[VERSION_NEW]);
    if (found.field_count == MAX_FIELD_DIFFERENCES)
        put_format(out, "<p class=\"soft\">More fields may differ.</p>");
    else if (found.field_count == 0 && shown->kind == MOMENT_END)
        put_format(out, "<p class=\"good\">The final state is the same.</p>");
}

void put_moments(buffer *out, const moments *chosen, bool has_good_build)
{
    for (size_t i = 0; i < chosen->count; i++) {
        const moment *shown = &chosen->items[i];
        const picture *old = &shown->in[VERSION_OLD].seen.shown;
        const picture *new = &shown->in[VERSION_NEW].seen.shown;
        put_heading(out, shown);
        put_format(out, "<div class=\"pictures\">\n");
        for (version each = 0; each < VERSION_COUNT; each++)
            put_side(out, shown, each, has_good_build);
        if (old->frame.pixels && new->frame.pixels)
            put_difference(out, old, new);
        put_format(out, "</div>\n");
        put_differing_fields(out, shown);
    }
}
