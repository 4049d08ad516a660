/* Reads the headers of both versions, and the names of the fields that they check. */
#include "runner/suite/update_additions.h"

#include "common/text.h"

#include <inttypes.h>

enum { MAX_NAMED_FIELDS = 5 };

typedef struct version {
    uint32_t channels; /* that count, and hold checks */
    exclusion_list ignored;
    string_list watched;
    buffer field_names; /* each with its NUL */
} version;

/* A field stays listed once the game has visited it, so the last list has them all. */
static void read_field_names(buffer *names, const medium *from)
{
    reader *in = reader_new(from);
    record found;
    rp_bytes payload;
    rp_error error;
    while (in && reader_next(in, &found, &error) == READ_RECORD) {
        if (found.type != RECORD_CHECKED_FIELDS || !reader_payload(in, &found, &payload, &error))
            continue;
        buffer_rewind(names);
        put_bytes(names, payload.data, payload.size);
    }
    reader_free(in);
}

static version read_version(const char *path, const summary *found)
{
    version read = {0};
    recording opened;
    rp_error error;
    if (!recording_open(&opened, path, &error))
        return read;
    read.channels = summary_channels(found, &opened.header);
    read.ignored = opened.header.conditions.ignored;
    string_list_add_all(&read.watched, &opened.header.conditions.watched);
    read_field_names(&read.field_names, &opened.medium);
    recording_close(&opened);
    return read;
}

static void list_fields(const version *before, const version *after, char *out, size_t capacity)
{
    char names[MAX_NAMED_FIELDS * (FIELD_NAME_SIZE + sizeof ", ")] = "";
    size_t count = 0;
    for (cursor in = cursor_over(buffer_bytes(&after->field_names)); in.left > 0;) {
        const char *name = take_text(&in, FIELD_NAME_SIZE);
        if (!field_names_include(buffer_bytes(&before->field_names), name) &&
            ++count <= MAX_NAMED_FIELDS)
            text_append(names, sizeof names, "%s%s", *names ? ", " : "", name);
    }
    if (count > 0)
        text_append(out, capacity, "; %zu field%s added (%s%s)", count,
                    count == 1 ? " was" : "s were", names, count > MAX_NAMED_FIELDS ? ", ..." : "");
}

static void list_rectangles(const version *before, const version *after, char *out, size_t capacity)
{
    char text[RECTANGLE_TEXT_SIZE];
    for (size_t i = before->ignored.count; i < after->ignored.count; i++)
        text_append(out, capacity, "; the rectangle %s is ignored now",
                    rectangle_text(text, after->ignored.areas[i]));
}

static void list_watched(const version *with, const version *without, const char *change, char *out,
                         size_t capacity)
{
    size_t count = 0;
    for (size_t i = 0; i < with->watched.count; i++) {
        if (!string_list_has(&without->watched, with->watched.items[i]))
            text_append(out, capacity, "%s %s", count++ ? "," : change, with->watched.items[i]);
    }
}

static void version_clear(version *self)
{
    buffer_clear(&self->field_names);
    string_list_clear(&self->watched);
}

void update_list_additions(const char *path, const summary *old, const rewrite *draft, char *out,
                           size_t capacity)
{
    version before = read_version(path, old);
    version after = read_version(draft->file.temporary, &draft->made);
    const uint32_t channels = after.channels & ~before.channels & SAMPLED_CHANNELS;
    char names[CHANNELS_TEXT_SIZE];
    if (channels)
        text_append(out, capacity, "; checks of %s were added",
                    channels_text(names, channels, ", "));
    list_watched(&before, &after, "; it no longer watches", out, capacity);
    list_watched(&after, &before, "; it now watches", out, capacity);
    if (after.channels & CHANNEL_BIT(CHANNEL_STATE))
        list_fields(&before, &after, out, capacity);
    if (draft->made.counted.marks > old->counted.marks) {
        const uint64_t count = draft->made.counted.marks - old->counted.marks;
        text_append(out, capacity, "; %" PRIu64 " mark%s added", count,
                    count == 1 ? " was" : "s were");
    }
    list_rectangles(&before, &after, out, capacity);
    version_clear(&before);
    version_clear(&after);
}
