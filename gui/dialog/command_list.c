/* Lists the actions that the selected game and recording allow. */
#include "gui/dialog/command_list.h"

#include "gui/dialog/actions.h"
#include "gui/dialog/modal_frame.h"
#include "gui/dialog/playing.h"

enum {
    MAX_ACTIONS = 12,
    ROW_HEIGHT = 28,
    LABEL_WIDTH = 160,
    TEXT_HEIGHT = 5 * LINE_HEIGHT + SPACE_S
};
enum { LIST_WIDTH = 760 };

typedef struct action_list {
    size_t count;
    const char *labels[MAX_ACTIONS];
    buffer texts[MAX_ACTIONS];
} action_list;

static void put_line(buffer *text, command_line *line)
{
    put_format(text, "%s", text->size > 0 ? "\n" : "");
    command_line_put(text, line);
    command_line_clear(line);
}

static void add_action(action_list *actions, const char *label, command_line line)
{
    put_line(&actions->texts[actions->count], &line);
    actions->labels[actions->count++] = label;
}

static void add_for_recording(action_list *actions, const entry *chosen)
{
    char repaired[PATH_SIZE];
    rp_error error;
    if (entry_is_repairable(chosen) && repaired_path(chosen, repaired, &error)) {
        command_line line = command_line_for(NULL, "repair", chosen->path);
        command_line_add_flag(&line, "-o", repaired);
        add_action(actions, "Repair", line);
    }
    if (!entry_is_playable(chosen))
        return;
    add_action(actions, "Playback", playback_line(chosen, 0));
    add_action(actions, "Verify", replay_line(chosen, "test"));
    add_action(actions, "Edit input", input_editor_line(chosen));
    if (!chosen->last_verdict || verdict_status(chosen->last_verdict) != RP_FAILED)
        return;
    add_action(actions, "Go to the failure",
               playback_line(chosen, verdict_first_trouble(chosen->last_verdict)));
    if (entry_is_editable(chosen))
        add_action(actions, "Accept", replay_line(chosen, "update"));
}

static void add_verify_all(action_list *actions, const dialog *self)
{
    buffer *text = &actions->texts[actions->count];
    for (size_t i = 0; i < self->listed.count; i++) {
        if (!entry_is_playable(self->listed.items[i].entry))
            continue;
        command_line line = replay_line(self->listed.items[i].entry, "test");
        put_line(text, &line);
    }
    if (text->size > 0)
        actions->labels[actions->count++] = "Verify all";
}

static void action_row(void *user, ui *widgets, size_t index, box area)
{
    action_list *actions = user;
    area = box_inset(area, SPACE_S, 0);
    ui_label(widgets, cut_left(&area, LABEL_WIDTH), INK_BODY, actions->labels[index]);
    const char *text = buffer_text(&actions->texts[index]);
    const char *after_folder = strstr(text, "&& reprise ");
    ui_label(widgets, area, INK_SMALL, after_folder ? after_folder + strlen("&& ") : text);
}

void command_list_pass(dialog *self, ui *widgets)
{
    action_list actions = {0};
    const game *played = dialog_game(self);
    if (modal_recording(self))
        add_for_recording(&actions, modal_recording(self));
    add_verify_all(&actions, self);
    if (played && !*played->trouble.message) {
        add_action(&actions, "Play game", live_line(self, false));
        add_action(&actions, "Record", live_line(self, true));
    }

    list_state *rows = &self->modal.rows;
    modal_parts parts = modal_frame(widgets, "Command lines", "", LIST_WIDTH,
                                    (float)(actions.count * ROW_HEIGHT) + SPACE_S + TEXT_HEIGHT);
    const box text_area = cut_bottom(&parts.body, TEXT_HEIGHT);
    cut_bottom(&parts.body, SPACE_S);
    const bool opened = ui_list(widgets, COMMAND_LIST, parts.body, rows,
                                (list_rows){actions.count, ROW_HEIGHT, action_row, &actions});
    const char *text = buffer_text(&actions.texts[rows->selected]);
    if (actions.count == 0)
        ui_label_centred(widgets, text_area, INK_MUTED, "Choose a game or a recording first.");
    else
        modal_command(self, widgets, text_area, text);
    if (opened || (*text && ui_take_key(widgets, CTRL + RP_KEY_LETTER('C')))) {
        widgets->host.copy(widgets->host.user, text);
        self->modal.has_copied = true;
    }
    if (ui_button_right(widgets, &parts.buttons,
                        (button){"Done", .look = LOOK_PRIMARY, .shortcut = RP_KEY_ESCAPE}))
        modal_close(self, widgets);
    ui_label(widgets, parts.buttons, INK_SMALL, "Return copies the selected line.");
    for (size_t i = 0; i < MAX_ACTIONS; i++)
        buffer_clear(&actions.texts[i]);
}
