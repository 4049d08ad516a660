/* Adds up the lines of an embedded file, and cuts a file into lines. */
#include "recorder/script/embedded.h"

#include "common/text.h"
#include "recorder/script/limits.h"
#include "recorder/script/quote.h"

enum { BYTES_PER_LINE = 32, MAX_TEXT_PER_LINE = 4096, BYTES_PER_COMPACT_LINE = 65536 };

bool embedded_read(file_set *files, file_kind kind, line_reader *in)
{
    word name;
    word piece;
    if (!lines_word(in, "a name", &name) || !lines_bytes(in, "the contents, in quotes", &piece))
        return false;
    if (kind == FILE_OUTSIDE &&
        (name.size >= FILE_NAME_SIZE || !embedded_name_is_valid(kind, name.text)))
        return lines_fail(in, SHOWN_WORD " cannot name a file; expected a short path without '..'",
                          name.text);
    if (name.size >= FILE_NAME_SIZE || !embedded_name_is_valid(kind, name.text))
        return lines_fail(in, SHOWN_WORD " cannot name a %s; expected a short, relative name",
                          name.text, file_kind_name(kind));
    if (!piece.quoted)
        return lines_fail(in, "found " SHOWN_WORD "; expected \"text\" or bytes such as x\"00ff\"",
                          piece.text);

    known_file *file = file_set_find_or_add(files, kind, name.text);
    if (!file && files->known.count == MAX_FILES)
        return lines_fail(in, "too many files are embedded; expected at most %d", MAX_FILES);
    if (!file)
        return lines_have_memory(in, false);
    if (file->bytes.size + piece.size > MAX_FILE_SIZE)
        return lines_fail(in, SHOWN_WORD " is too large; expected at most 32 MiB", name.text);
    put_bytes(&file->bytes, piece.text, piece.size);
    return lines_have_memory(in, !file->bytes.failed);
}

static bool is_readable(rp_bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] < ' ' && !memchr("\t\r\n", bytes.data[i], 3))
            return false;
    }
    return text_is_utf8((const char *)bytes.data, bytes.size);
}

/* Text takes a line for each of its own. */
static rp_bytes take_piece(cursor *rest, bool readable)
{
    const size_t limit = readable ? MAX_TEXT_PER_LINE : BYTES_PER_LINE;
    const size_t size = rest->left < limit ? rest->left : limit;
    const uint8_t *newline = readable && size > 0 ? memchr(rest->next, '\n', size) : NULL;
    return take_bytes(rest, newline ? (size_t)(newline + 1 - rest->next) : size);
}

static rp_bytes take_compact_piece(cursor *rest, bool readable)
{
    if (rest->left <= BYTES_PER_COMPACT_LINE)
        return take_bytes(rest, rest->left);
    size_t size = BYTES_PER_COMPACT_LINE;
    while (readable && text_continues_character((char)rest->next[size]))
        size--;
    return take_bytes(rest, size);
}

void embedded_write(const embedded_file *file, bool compact, buffer *out)
{
    const bool readable = is_readable(file->bytes);
    cursor rest = cursor_over(file->bytes);
    do {
        const rp_bytes piece = (compact ? take_compact_piece : take_piece)(&rest, readable);
        put_format(out, "%s", file_kind_name(file->kind));
        put_word(out, file->name);
        if (readable)
            put_quoted(out, piece.size > 0 ? (const char *)piece.data : "", piece.size);
        else
            put_hexadecimal(out, piece);
        put_u8(out, '\n');
    } while (rest.left > 0 && out->size <= MAX_SCRIPT_SIZE && !out->failed);
}
