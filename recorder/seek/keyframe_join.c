/* Reads each keyframe that is referred to once, and copies its saves into place. */
#include "recorder/seek/keyframe_join.h"

#include "common/units.h"
#include "recorder/format/search.h"
#include "recorder/seek/keyframe.h"

#include <stdlib.h>

/* A file may claim any size, and refer to the same bytes again and again. */
#define MAX_JOINED_SIZE (256 * MIB)

/* The saves of one keyframe, with the table that holds their bytes. */
typedef struct save_table {
    field_table fields;
    keyframe_saves saves;
} save_table;

static bool save_table_decode(save_table *self, rp_bytes payload)
{
    return keyframe_system_fields(payload, &self->fields) &&
           keyframe_saves_list(&self->fields, &self->saves);
}

static bool save_table_read(save_table *self, const medium *from, uint64_t position)
{
    reader *in = reader_new(from);
    record found;
    rp_bytes payload;
    rp_error error;
    const bool done = in && search_record(in, from, RECORD_KEYFRAME, position, &found) &&
                      found.iteration == position && reader_payload(in, &found, &payload, &error) &&
                      save_table_decode(self, payload);
    reader_free(in);
    return done;
}

static void save_table_clear(save_table *self)
{
    fields_clear(&self->fields);
    free(self->saves.items);
}

/* Makes room for all saves in a row, and copies those that the keyframe holds itself. */
static bool lay_out(const keyframe_saves *saves, uint64_t position, buffer *row)
{
    for (size_t i = 0; i < saves->count; i++) {
        const keyframe_save *save = &saves->items[i];
        if (save->stored_at >= position || save->size > MAX_JOINED_SIZE - row->size)
            return false;
        if (save->stored_at)
            buffer_extend(row, (size_t)save->size);
        else
            put_bytes(row, save->bytes, (size_t)save->size);
    }
    return !row->failed;
}

/* Copies all saves that are stored at a position into the row, and ticks them off. */
static bool fetch_saves(keyframe_saves *saves, const medium *from, uint64_t position, buffer *row)
{
    save_table earlier = {0};
    bool found = save_table_read(&earlier, from, position);
    uint8_t *place = row->data;
    for (size_t i = 0; found && i < saves->count; i++) {
        keyframe_save *save = &saves->items[i];
        if (save->stored_at == position) {
            const keyframe_save *stored = keyframe_saves_find(&earlier.saves, save);
            found = stored && stored->bytes;
            if (found)
                memcpy(place, stored->bytes, (size_t)save->size);
            save->stored_at = 0;
        }
        place += save->size;
    }
    save_table_clear(&earlier);
    return found;
}

bool keyframe_join(const medium *from, uint64_t position, rp_bytes payload, buffer *out,
                   uint64_t *lost_at)
{
    save_table own = {0};
    buffer row = {0};
    *lost_at = position;
    bool joined = save_table_decode(&own, payload) && lay_out(&own.saves, position, &row);
    for (size_t i = 0; joined && i < own.saves.count; i++) {
        const uint64_t stored_at = own.saves.items[i].stored_at;
        joined = !stored_at || fetch_saves(&own.saves, from, stored_at, &row);
        if (!joined)
            *lost_at = stored_at;
    }
    joined = joined && keyframe_saves_fill(&own.fields, &row);
    if (joined)
        keyframe_with_system_fields(payload, &own.fields, out);
    buffer_clear(&row);
    save_table_clear(&own);
    return joined && !out->failed;
}
