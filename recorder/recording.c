/* Tells recordings from scripts, and opens either. */
#include "recorder/recording.h"

#include "common/files.h"
#include "common/os/file.h"
#include "common/text.h"
#include "recorder/format/line_endings.h"
#include "recorder/script/compile.h"

#include <stdlib.h>

enum { START_SIZE = 128 }; /* enough to tell what a file is */

static bool starts_with(rp_bytes start, const char *signature)
{
    return start.size >= strlen(signature) && memcmp(start.data, signature, strlen(signature)) == 0;
}

/* Not even a repair reads these: it could only replace a file that Git can still give back. */
static bool check_checkout(const char *path, rp_bytes start, rp_error *error)
{
    if (!file_is_fetched(path, start, error))
        return false;
    if (line_endings_gained_cr(start))
        return error_set(
            error, RP_BAD_FILE,
            "%s: damaged by a conversion of line endings (LF to CRLF); " LINE_ENDINGS_CURE, path);
    return true;
}

static bool move_to_memory(medium *from, rp_error *error)
{
    if (from->descriptor < 0)
        return true;
    const bool moved =
        os_read_rest(from->descriptor, from->path, MAX_SCRIPT_SIZE, &from->memory, error);
    os_close(from->descriptor);
    from->descriptor = -1;
    from->size = from->memory.size;
    return moved;
}

static bool compile_in_place(medium *from, rp_error *error)
{
    if (!move_to_memory(from, error))
        return false;
    buffer text = from->memory;
    from->memory = (buffer){0};
    const bool compiled = script_compile(from->path, buffer_bytes(&text), &from->memory, error);
    from->size = from->memory.size;
    buffer_clear(&text);
    return compiled;
}

static bool is_named_as_recording(const char *path)
{
    return text_ends_with(path, ".rpr");
}

static bool open_medium(recording *opened, bool damaged, rp_error *error)
{
    medium *from = &opened->medium;
    from->descriptor = os_open_input(from->path, error);
    if (from->descriptor < 0)
        return false;
    const int64_t size = os_file_size(from->descriptor);
    from->size = (uint64_t)size;
    if (size < 0 && !move_to_memory(from, error))
        return false;

    if (from->size == 0)
        return error_set(error, RP_BAD_FILE, "%s: the file is empty", from->path);

    uint8_t first_bytes[START_SIZE];
    const int64_t count = medium_read(from, first_bytes, sizeof first_bytes, 0);
    const rp_bytes start = {first_bytes, count > 0 ? (size_t)count : 0};
    if (!check_checkout(from->path, start, error))
        return false;
    if (starts_with(start, "OggS"))
        return true;
    if (is_named_as_recording(from->path))
        return damaged ||
               error_set(error, RP_BAD_FILE, "%s: not a Reprise recording: no Ogg page at byte 0",
                         from->path);
    opened->is_script = true;
    return compile_in_place(from, error);
}

static bool read_header(recording *opened, reader *in, bool damaged, rp_error *error)
{
    record first;
    read_result result = reader_next(in, &first, error);
    const rp_error first_damage = result == READ_DAMAGE ? *error : (rp_error){0};
    while (damaged && result == READ_DAMAGE)
        result = reader_next(in, &first, error);
    if (result == READ_DAMAGE || result == READ_REFUSED)
        return false;

    const bool lost = result == READ_END || first.type != RECORD_HEADER;
    if (lost && reader_found_conversion(in)) {
        *error = first_damage;
        return false;
    }
    if (lost)
        return error_set(error, RP_BAD_FILE,
                         "%s: not a Reprise recording, or its header is damaged or cut short",
                         opened->medium.path);

    rp_bytes payload;
    return reader_payload(in, &first, &payload, error) &&
           (header_decode(&opened->header, payload) || reader_malformed(in, &first, error)) &&
           (header_check_rules(&opened->header, error) ||
            error_prefix(error, "%s: too new: ", opened->medium.path));
}

static bool open_recording(recording *opened, const char *path, bool damaged, rp_error *error)
{
    *opened = (recording){.medium = {.path = strdup(path), .descriptor = -1}};
    reader *in = reader_new(&opened->medium);
    const bool done = in && opened->medium.path ? open_medium(opened, damaged, error) &&
                                                      read_header(opened, in, damaged, error)
                                                : error_no_memory(error);
    reader_free(in);
    if (!done)
        recording_close(opened);
    return done;
}

bool recording_has_ending(const char *path)
{
    return is_named_as_recording(path) || text_ends_with(path, ".rps");
}

bool recording_is_listed(const char *path)
{
    return recording_has_ending(path) && !os_is_folder(path) && !os_is_stream(path);
}

bool recording_can_name_script(const char *path, rp_error *error)
{
    return !is_named_as_recording(path) ||
           error_set(error, RP_BAD_USAGE, "%s: a script cannot be named .rpr; use .rps", path);
}

bool recording_open(recording *opened, const char *path, rp_error *error)
{
    return open_recording(opened, path, false, error);
}

bool recording_open_damaged(recording *opened, const char *path, rp_error *error)
{
    return open_recording(opened, path, true, error);
}

void recording_close(recording *opened)
{
    os_close(opened->medium.descriptor);
    free(opened->medium.path);
    buffer_clear(&opened->medium.memory);
    header_clear(&opened->header);
    *opened = (recording){.medium.descriptor = -1};
}
