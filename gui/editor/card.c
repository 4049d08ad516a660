/* Lays out a title, a paragraph, a field or a progress bar, an error and the buttons. */
#include "gui/editor/card.h"

#include "gui/ui/text_field.h"

#include <math.h>

#define FIELD_NAME "The editor's answer"

enum { WIDEST_CARD = 420, TITLE_HEIGHT = 28, TEXT_LINES = 12, ERROR_LINES = 5 };

static void take_focus(editor_prompt *prompt, ui *widgets, card shown)
{
    if (!prompt->is_new)
        return;
    prompt->is_new = false;
    if (shown.has_no_focus)
        widgets->focus = 0;
    else if (shown.field)
        widgets->focus = ui_name(FIELD_NAME);
    else
        widgets->focus = ui_name(shown.confirm.label ? shown.confirm.label : shown.cancel);
}

static card_answer pass_buttons(ui *widgets, box row, card shown)
{
    box confirm_area = {0};
    if (shown.confirm.label) {
        confirm_area = cut_right(&row, ui_button_width(widgets, shown.confirm));
        cut_right(&row, SPACE_S);
    }
    const bool is_cancelled =
        ui_button_right(widgets, &row, (button){shown.cancel, .shortcut = RP_KEY_ESCAPE});
    shown.confirm.shortcut = RP_KEY_RETURN;
    if (shown.confirm.label && ui_button(widgets, confirm_area, shown.confirm))
        return CARD_CONFIRMED;
    return is_cancelled ? CARD_CANCELLED : CARD_OPEN;
}

card_answer card_pass(editor_prompt *prompt, ui *widgets, box panel, card shown)
{
    const float width = fminf(panel.width - 2 * SPACE_M, WIDEST_CARD);
    const float room = width - 2 * SPACE_L;
    const char *error = prompt->error.message;
    const float text_height =
        ui_paragraph_height(widgets, STYLE_BODY, shown.text, room, TEXT_LINES);
    const float error_height = ui_paragraph_height(widgets, STYLE_SMALL, error, room, ERROR_LINES);
    const float control_height = shown.field || shown.has_progress ? CONTROL_HEIGHT : 0;
    const float height = 2 * SPACE_L + TITLE_HEIGHT + text_height + 2 * SPACE_S + control_height +
                         error_height + SPACE_S + CONTROL_HEIGHT;
    const box area = box_centred(panel, width, fminf(height, panel.height));
    ui_fill(widgets, panel, 0, COLOUR_VEIL);
    ui_fill(widgets, area, PANEL_RADIUS, COLOUR_PANEL);
    ui_outline(widgets, area, PANEL_RADIUS, 1, COLOUR_LINE);

    shown.cancel = shown.cancel ? shown.cancel : "Cancel";
    take_focus(prompt, widgets, shown);
    box body = box_inset(area, SPACE_L, SPACE_L);
    const box buttons = cut_bottom(&body, CONTROL_HEIGHT);
    cut_bottom(&body, SPACE_S);
    box error_area = cut_bottom(&body, error_height);
    cut_bottom(&body, SPACE_S);
    const box control = cut_bottom(&body, control_height);
    box heading = cut_top(&body, TITLE_HEIGHT);
    ui_label(widgets, cut_top(&heading, LINE_HEIGHT), INK_STRONG, shown.title);
    ui_paragraph(widgets, &body, INK_MUTED, shown.text);
    if (shown.field)
        ui_text_field(widgets, control, (text_field){FIELD_NAME, shown.field, ICON_NONE},
                      &prompt->field);
    if (shown.has_progress)
        ui_progress(widgets, control, shown.progress);
    ui_paragraph(widgets, &error_area, (ink){STYLE_SMALL, COLOUR_BAD}, error);
    return pass_buttons(widgets, buttons, shown);
}
