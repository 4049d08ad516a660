/* Tells recordings from scripts, and opens either. */
#include "recorder/recording.h"

#include "common/os/file.h"
#include "common/text.h"
#include "recorder/script/compile.h"

#include <stdlib.h>

static const char ogg_signature[4] = {'O', 'g', 'g', 'S'};

static bool starts_like_ogg(const medium *from)
{
    char start[sizeof ogg_signature] = {0};
    if (from->descriptor >= 0)
        os_read_at(from->descriptor, start, sizeof start, 0);
    else if (from->memory.size >= sizeof start)
        memcpy(start, from->memory.data, sizeof start);
    return memcmp(start, ogg_signature, sizeof start) == 0;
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
    if (starts_like_ogg(from))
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
    read_result result;
    do
        result = reader_next(in, &first, error);
    while (damaged && result == READ_DAMAGE);
    if (result == READ_DAMAGE || result == READ_REFUSED)
        return false;
    if (result == READ_END || first.type != RECORD_HEADER)
        return error_set(error, RP_BAD_FILE,
                         "%s: not a Reprise recording, or its header is damaged or cut short",
                         opened->medium.path);

    rp_bytes payload;
    return reader_payload(in, &first, &payload, error) &&
           (header_decode(&opened->header, payload) || reader_malformed(in, &first, error));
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
