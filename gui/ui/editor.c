/* Edits text by characters and by words, and trades it with the clipboard. */
#include "gui/ui/editor.h"

#include "common/text.h"
#include "gui/ui/label.h"

void editor_set(editor *self, const char *text)
{
    *self = (editor){.has_lines = self->has_lines};
    if (text_is_utf8(text, strlen(text)))
        text_copy(self->text, EDITOR_SIZE, text);
    self->caret = strlen(self->text);
    self->anchor = self->has_lines ? self->caret : 0;
}

size_t editor_start(const editor *self)
{
    return self->caret < self->anchor ? self->caret : self->anchor;
}

size_t editor_end(const editor *self)
{
    return self->caret < self->anchor ? self->anchor : self->caret;
}

void editor_move(editor *self, size_t offset, bool selecting)
{
    self->caret = offset;
    if (!selecting)
        self->anchor = offset;
}

/* Drops control characters. In a single line, a line break between words becomes a space. */
static size_t clean(char *text, bool has_lines)
{
    size_t kept = 0;
    for (const char *next = text; *next; next++) {
        if ((unsigned char)*next >= ' ' || (*next == '\n' && has_lines))
            text[kept++] = *next;
        else if (*next == '\t' || (*next == '\n' && next[1]))
            text[kept++] = ' ';
    }
    return kept;
}

/* Puts text in the place of the selection, as far as there is room. */
static void insert(editor *self, const char *text)
{
    if (!text_is_utf8(text, strlen(text)))
        return;
    const size_t start = editor_start(self);
    const char *tail = self->text + editor_end(self);
    char added[EDITOR_SIZE];
    text_copy(added, EDITOR_SIZE - start - strlen(tail), text);
    const size_t size = clean(added, self->has_lines);
    memmove(self->text + start + size, tail, strlen(tail) + 1);
    memcpy(self->text + start, added, size);
    editor_move(self, start + size, false);
    self->changed = true;
}

static bool parts_words(char character)
{
    return character == ' ' || character == '\n' || character == '/';
}

static size_t word_before(const char *text, size_t offset)
{
    while (offset > 0 && parts_words(text[offset - 1]))
        offset--;
    while (offset > 0 && !parts_words(text[offset - 1]))
        offset--;
    return offset;
}

static size_t word_after(const char *text, size_t offset)
{
    while (parts_words(text[offset]))
        offset++;
    while (text[offset] && !parts_words(text[offset]))
        offset++;
    return offset;
}

static size_t line_start(const char *text, size_t offset)
{
    while (offset > 0 && text[offset - 1] != '\n')
        offset--;
    return offset;
}

static size_t line_end(const char *text, size_t offset)
{
    return offset + strcspn(text + offset, "\n");
}

void editor_select_word(editor *self)
{
    self->caret = word_after(self->text, self->caret);
    self->anchor = word_before(self->text, self->caret);
}

static const struct {
    int32_t moving, erasing; /* chords; with SHIFT the first selects */
    size_t (*target)(const char *text, size_t offset);
} motions[] = {
    {RP_KEY_LEFT, RP_KEY_BACKSPACE, character_before},
    {RP_KEY_RIGHT, KEY_DELETE, character_after},
    {CTRL + RP_KEY_LEFT, CTRL + RP_KEY_BACKSPACE, word_before},
    {CTRL + RP_KEY_RIGHT, CTRL + KEY_DELETE, word_after},
    {KEY_HOME, -1, line_start},
    {KEY_END, -1, line_end},
};

static void take_motions(editor *self, ui *context)
{
    const bool has_selection = self->caret != self->anchor;
    if (has_selection && ui_take_key(context, RP_KEY_LEFT))
        editor_move(self, editor_start(self), false);
    if (has_selection && ui_take_key(context, RP_KEY_RIGHT))
        editor_move(self, editor_end(self), false);
    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        const size_t target = motions[i].target(self->text, self->caret);
        if (ui_take_key(context, motions[i].moving))
            editor_move(self, target, false);
        if (ui_take_key(context, SHIFT + motions[i].moving))
            editor_move(self, target, true);
        if (ui_take_key(context, motions[i].erasing)) {
            editor_move(self, has_selection ? self->caret : target, true);
            insert(self, "");
        }
    }
}

static void copy_selection(const editor *self, const ui_host *host)
{
    char selected[EDITOR_SIZE];
    const size_t size = editor_end(self) - editor_start(self);
    memcpy(selected, self->text + editor_start(self), size);
    selected[size] = '\0';
    if (*selected)
        host->copy(host->user, selected);
}

static void paste(editor *self, const ui_host *host)
{
    buffer pasted = {0};
    host->paste(host->user, &pasted);
    if (pasted.size > 0)
        insert(self, buffer_text(&pasted));
    buffer_clear(&pasted);
}

void editor_take_event(editor *self, ui *context)
{
    take_motions(self, context);
    if (ui_take(context, UI_TEXT))
        insert(self, context->event.text);
    if (self->has_lines && ui_take_key(context, RP_KEY_RETURN))
        insert(self, "\n");
    if (ui_take_key(context, CTRL + RP_KEY_LETTER('A'))) {
        self->anchor = 0;
        self->caret = strlen(self->text);
    }
    if (ui_take_key(context, CTRL + RP_KEY_LETTER('C')))
        copy_selection(self, &context->host);
    if (ui_take_key(context, CTRL + RP_KEY_LETTER('X'))) {
        copy_selection(self, &context->host);
        insert(self, "");
    }
    if (ui_take_key(context, CTRL + RP_KEY_LETTER('V')))
        paste(self, &context->host);
}
