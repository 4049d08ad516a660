/* Measures, shortens and wraps text. */
#include "gui/ui/label.h"

#include "common/text.h"

#include <math.h>

#define ELLIPSIS "…"
#define ROUNDING_POINTS 0.01f

/* No line is longer, so that a huge text costs no more to lay out than a short one. */
enum { MAX_LINE_BYTES = 512 };

size_t character_after(const char *text, size_t offset)
{
    if (text[offset])
        offset++;
    while (text_continues_character(text[offset]))
        offset++;
    return offset;
}

size_t character_before(const char *text, size_t offset)
{
    while (offset > 0 && text_continues_character(text[--offset]))
        ;
    return offset;
}

static size_t first_line_size(const char *text)
{
    size_t size = 0;
    while (size < MAX_LINE_BYTES && text[size] && text[size] != '\n')
        size++;
    return text_continues_character(text[size]) ? character_before(text, size) : size;
}

float ui_width(const ui *self, text_style style, const char *text)
{
    return ui_measure(self, style, text, first_line_size(text));
}

size_t ui_fitting(const ui *self, text_style style, const char *text, float width)
{
    size_t fits = 0;
    size_t too_many = first_line_size(text);
    if (ui_measure(self, style, text, too_many) <= width + ROUNDING_POINTS)
        return too_many;
    while (character_after(text, fits) < too_many) {
        const size_t half = character_before(text, (fits + too_many) / 2 + 1);
        const size_t tried = half > fits ? half : character_after(text, fits);
        if (ui_measure(self, style, text, tried) <= width)
            fits = tried;
        else
            too_many = tried;
    }
    return fits;
}

size_t ui_wrapped_line(const ui *self, text_style style, const char *text, float width)
{
    const size_t fits = ui_fitting(self, style, text, width);
    if (!text[fits])
        return fits;
    for (size_t end = fits + 1; end > 0; end--) {
        if (text[end - 1] == ' ' || text[end - 1] == '\n')
            return end;
    }
    return fits > 0 ? fits : character_after(text, 0);
}

void ui_label(ui *self, box area, ink pen, const char *text)
{
    size_t size = ui_fitting(self, pen.style, text, area.width);
    if (!text[size]) {
        ui_draw_text(self, area, pen, text, size);
        return;
    }
    char shortened[MAX_LINE_BYTES + sizeof ELLIPSIS];
    size = ui_fitting(self, pen.style, text, area.width - ui_width(self, pen.style, ELLIPSIS));
    memcpy(shortened, text, size);
    memcpy(shortened + size, ELLIPSIS, sizeof ELLIPSIS);
    ui_draw_text(self, area, pen, shortened, strlen(shortened));
}

void ui_label_centred(ui *self, box area, ink pen, const char *text)
{
    const float width = fminf(ui_width(self, pen.style, text), area.width);
    ui_label(self, box_centred(area, width, area.height), pen, text);
}

void ui_label_left(ui *self, box *rest, ink pen, const char *text)
{
    ui_label(self, cut_left(rest, ui_width(self, pen.style, text)), pen, text);
}

void ui_label_right(ui *self, box *rest, ink pen, const char *text)
{
    ui_label(self, cut_right(rest, ui_width(self, pen.style, text)), pen, text);
}

void ui_paragraph(ui *self, box *rest, ink pen, const char *text)
{
    while (*text && rest->height >= LINE_HEIGHT) {
        const box line = cut_top(rest, LINE_HEIGHT);
        if (rest->height < LINE_HEIGHT) {
            ui_label(self, line, pen, text);
            return;
        }
        const size_t size = ui_wrapped_line(self, pen.style, text, line.width);
        ui_draw_text(self, line, pen, text, size - (text[size - 1] == '\n'));
        text += size;
    }
}

float ui_paragraph_height(const ui *self, text_style style, const char *text, float width,
                          size_t most_lines)
{
    size_t lines = 0;
    for (; *text && lines < most_lines; lines++)
        text += ui_wrapped_line(self, style, text, width);
    return (float)(lines * LINE_HEIGHT);
}
