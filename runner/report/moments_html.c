/* Each moment is a heading, a row of pictures, and the fields that differ. */
#include "runner/report/moments_html.h"

#include "common/text.h"
#include "recorder/checks/compare.h"
#include "runner/report/figures.h"
#include "runner/report/page.h"

#include <inttypes.h>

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
    put_format(out, "<h3 class=\"%s\">%s", shown->kind == MOMENT_STAND_IN ? "stand-in" : "moment",
               titles[shown->kind]);
    if (shown->mark)
        put_between(out, " <q>", shown->mark, "</q>");
    if (shown->occurrence > 0)
        put_format(out, ", number %zu", shown->occurrence + 1);
    put_format(out, "</h3>\n");
}

static void put_why_missing(buffer *out, const moment *shown, version which, bool has_good_build)
{
    const moment_side *side = &shown->in[which];
    if (!side->exists) {
        put_format(out, "The %s run does not get here.", which == VERSION_OLD ? "old" : "new");
    } else if (which == VERSION_NEW) {
        put_format(out, "There is no picture of this iteration.");
    } else {
        put_format(out, "The old file has no picture of this iteration.");
        if (shown->stand_in.given)
            put_format(out, " Iteration %" PRIu64 " is shown in its place.", shown->stand_in.value);
        if (!has_good_build)
            put_format(out, " <code>--against</code> gives the exact one.");
    }
}

static void put_side(buffer *out, const moment *shown, version which, bool has_good_build)
{
    const moment_side *side = &shown->in[which];
    char caption[CAPTION_SIZE];
    text_copy(caption, sizeof caption, version_names[which]);
    if (side->exists)
        text_append(caption, sizeof caption, ": iteration %" PRIu64, side->iteration);
    if (side->seen.shown.frame.pixels) {
        put_figure(out, &side->seen.shown.frame, caption);
        return;
    }
    put_format(out, "<figure class=\"missing\"><div><p>");
    put_why_missing(out, shown, which, has_good_build);
    put_format(out, "</p></div><figcaption>%s</figcaption></figure>\n", caption);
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
