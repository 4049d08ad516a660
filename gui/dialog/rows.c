/* The filter box, and the list of recordings below it. */
#include "gui/dialog/rows.h"

#include "common/hash.h"
#include "common/text.h"
#include "common/units.h"
#include "gui/dialog/modals.h"
#include "gui/dialog/playing.h"
#include "gui/dialog/verifying.h"
#include "vm/bundled.h"

#include <inttypes.h>
#include <math.h>

enum { ROW_HEIGHT = 64, THUMBNAIL_WIDTH = 72, BADGE_ICON_SIZE = 14, TEXT_SIZE = 256 };
enum { EMPTY_WIDTH = 300, EMPTY_HEIGHT = 180, EMPTY_ICON_SIZE = 48 };
#define FILTER_FIELD "filter"

badge badge_of(const dialog *self, const entry *shown)
{
    static const badge results[RESULT_COUNT] = {
        [RESULT_MATCH] = {ICON_CHECK, COLOUR_GOOD, "Match"},
        [RESULT_UNCHECKED] = {ICON_MINUS, COLOUR_MUTED, "Unchecked"},
        [RESULT_DIVERGED] = {ICON_CROSS, COLOUR_BAD, "Diverged"},
        [RESULT_FAILED] = {ICON_CROSS, COLOUR_BAD, "Failed"},
        [RESULT_CRASHED] = {ICON_CROSS, COLOUR_BAD, "Crashed"},
        [RESULT_TIMEOUT] = {ICON_CROSS, COLOUR_BAD, "Hung"},
        [RESULT_ERROR] = {ICON_WARNING, COLOUR_WARNING, "Error"},
    };
    const verification *pending = verification_for(self, shown);
    if (pending)
        return pending->has_started ? (badge){ICON_SEARCH, COLOUR_ACCENT, "Verifying"}
                                    : (badge){ICON_SEARCH, COLOUR_MUTED, "Waiting"};
    if (shown->is_being_recorded)
        return (badge){ICON_RECORD, COLOUR_ACCENT, "Being recorded"};
    if (shown->damage)
        return (badge){ICON_WARNING, COLOUR_WARNING, "Damaged"};
    if (shown->last_verdict)
        return results[shown->last_verdict->result];
    return (badge){ICON_NONE, COLOUR_MUTED, "Not verified"};
}

const char *length_text(const entry *shown, char *out, size_t capacity)
{
    char exact[DURATION_TEXT_SIZE];
    text_duration(exact, shown->duration_us + US_PER_SECOND / 2);
    text_format(out, capacity, "%.*s", shown->duration_us > 0 ? (int)strcspn(exact, ".") : 0,
                exact);
    return out;
}

static const rp_frame *load_thumbnail(void *user)
{
    const listed_entry *row = user;
    return thumbnail_load(&row->owner->picture, row->entry->path, row->entry->iterations);
}

static void thumbnail(ui *widgets, box area, listed_entry *row)
{
    const uint64_t key = hash_pair(hash_text(row->entry->path), row->entry->stamp);
    ui_fill(widgets, area, SPACE_XS, COLOUR_SUNKEN);
    ui_icon(widgets, area, ICON_FILM, LINE_HEIGHT, COLOUR_FAINT);
    ui_draw_picture(widgets, area, (ui_picture){key, load_thumbnail, row});
}

/* Its day, or for one that has none, what it is. */
static const char *origin_of(const entry *shown, char day[DAY_TEXT_SIZE])
{
    if (shown->bundled)
        return bundled_is_demo(shown->path) ? "Attract mode" : "Bundled";
    if (!shown->readable)
        return "Unreadable";
    return shown->is_script ? "Script" : entry_day(shown, day);
}

static const char *byline(const entry *shown, char out[TEXT_SIZE])
{
    char day[DAY_TEXT_SIZE];
    const char *when = origin_of(shown, day);
    const char *author = shown->readable ? shown->head.author : "";
    const char *which = shown->bundled ? path_name(shown->path) : author;
    text_format(out, TEXT_SIZE, "%s%s%s", when, *when && *which ? "  ·  " : "", which);
    return out;
}

static void recording_row(void *user, ui *widgets, size_t index, box area)
{
    const dialog *self = user;
    listed_entry *row = &self->listed.items[index];
    char text[TEXT_SIZE];
    entry_examine(row->entry, EXAMINED_ENDS);
    area = box_inset(area, SPACE_S, SPACE_S + 1);
    thumbnail(widgets, cut_left(&area, THUMBNAIL_WIDTH), row);
    cut_left(&area, SPACE_S);
    area = box_inset(area, SPACE_XS, 2);

    box upper = cut_top(&area, area.height / 2);
    ui_label_right(widgets, &upper, INK_SMALL, length_text(row->entry, text, sizeof text));
    cut_right(&upper, SPACE_S);
    ui_label(widgets, upper, INK_STRONG, entry_title(row->entry));

    const badge last = badge_of(self, row->entry);
    if (last.icon) {
        ui_label_right(widgets, &area, (ink){STYLE_SMALL, last.colour}, last.text);
        ui_icon(widgets, cut_right(&area, BADGE_ICON_SIZE + SPACE_S), last.icon, BADGE_ICON_SIZE,
                last.colour);
    }
    ui_label(widgets, area, INK_SMALL, byline(row->entry, text));
}

static void empty_state(const dialog *self, ui *widgets, box area)
{
    const bool filtered = *self->filter.text;
    area = box_centred(area, fminf(area.width, EMPTY_WIDTH), EMPTY_HEIGHT);
    ui_icon(widgets, cut_top(&area, EMPTY_ICON_SIZE), filtered ? ICON_SEARCH : ICON_FILM,
            EMPTY_ICON_SIZE, COLOUR_LINE);
    cut_top(&area, SPACE_S);
    ui_label_centred(widgets, cut_top(&area, CONTROL_HEIGHT), INK_STRONG,
                     filtered ? "Nothing matches" : "No recordings yet");
    ui_label_centred(widgets, cut_top(&area, LINE_HEIGHT), INK_MUTED,
                     filtered ? "Escape clears the filter." : "Choose Record and play a little,");
    if (!filtered)
        ui_label_centred(widgets, cut_top(&area, LINE_HEIGHT), INK_MUTED, "or drop a file here.");
}

/* True where Return has been pressed in it. */
static bool filter_box(dialog *self, ui *widgets, box area)
{
    const bool starts_typing =
        !widgets->inert && widgets->event.kind == UI_TEXT && strcmp(widgets->event.text, " ") != 0;
    if (starts_typing || ui_take_key(widgets, CTRL + RP_KEY_LETTER('F')))
        widgets->focus = ui_name(FILTER_FIELD);
    if (ui_take_key(widgets, RP_KEY_ESCAPE)) {
        editor_set(&self->filter, "");
        self->needs_listing = true;
        widgets->focus = ui_name(RECORDINGS_LIST);
    }
    const bool focused = ui_text_field(
        widgets, area, (text_field){FILTER_FIELD, "Filter", ICON_SEARCH}, &self->filter);
    if (self->filter.changed) {
        self->filter.changed = false;
        self->rows = (list_state){.revealed = SIZE_MAX};
        self->needs_listing = true;
    }
    if (focused)
        ui_list_keys(widgets, &self->rows, self->listed.count, 1);
    return focused && ui_take_key(widgets, RP_KEY_RETURN);
}

static const button commands_button = {
    .icon = ICON_TERMINAL, .tip = "Command lines (Ctrl+L)", .shortcut = CTRL + RP_KEY_LETTER('L')};

static button verify_all_button(const dialog *self)
{
    const bool is_running = self->verifications.pending.count > 0;
    return (button){is_running ? "Cancel" : "Verify all",
                    .tip = is_running ? "Stop verifying (Ctrl+Shift+T)"
                                      : "Verify all that are listed (Ctrl+Shift+T)",
                    .shortcut = CTRL + SHIFT + RP_KEY_LETTER('T'),
                    .disabled = !is_running && self->listed.count == 0};
}

static void list_buttons(dialog *self, ui *widgets, box row)
{
    if (ui_button_left(widgets, &row, verify_all_button(self))) {
        if (self->verifications.pending.count > 0)
            cancel_verifying(self);
        else
            verify_all(self);
    }
    if (ui_button_left(widgets, &row, commands_button))
        modal_open(self, widgets, MODAL_COMMANDS);
}

void recordings_pane(dialog *self, ui *widgets, box area)
{
    area = box_inset(area, SPACE_S, 0);
    cut_top(&area, SPACE_L);
    box top = box_inset(cut_top(&area, CONTROL_HEIGHT), SPACE_S, 0);
    const box buttons = cut_right(&top, ui_button_width(widgets, verify_all_button(self)) +
                                            SPACE_S + CONTROL_HEIGHT);
    cut_right(&top, SPACE_S);
    bool opened = filter_box(self, widgets, top);
    list_buttons(self, widgets, buttons);
    area = box_inset(area, 0, SPACE_S);
    if (self->listed.count == 0) {
        empty_state(self, widgets, area);
        return;
    }
    opened |= ui_list(widgets, RECORDINGS_LIST, area, &self->rows,
                      (list_rows){self->listed.count, ROW_HEIGHT, recording_row, self});
    const entry *chosen = dialog_selection(self);
    if (!self->needs_listing)
        text_copy(self->chosen_path, PATH_SIZE, chosen->path);
    if (opened)
        start_playback(self, chosen, 0);
}
