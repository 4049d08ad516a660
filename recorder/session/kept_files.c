/* Notes each file once, and takes the saves from the source when they are stored. */
#include "recorder/session/kept_files.h"

#include "common/state.h"
#include "recorder/session/file_finder.h"

bool kept_files_add(kept_files *self, const embedded_file *file)
{
    if (file_set_find(&self->used, file->kind, file->name))
        return false;
    known_file *added = file_set_find_or_add(&self->used, file->kind, file->name);
    if (added && file->kind != FILE_SAVE)
        put_bytes(&added->bytes, file->bytes.data, file->bytes.size);
    self->has_failed |= !added || added->bytes.failed;
    return true;
}

static bool store_one(const known_file *file, file_finder *finder, const recording *source,
                      sink *out, rp_error *error)
{
    buffer save = {0};
    const bool is_save = file->kind == FILE_SAVE;
    const bool is_found =
        !is_save || file_finder_read(finder, source, FILE_SAVE, file->name, &save);
    const bool is_stored = is_found && !save.failed;
    if (is_stored)
        sink_add_file(out, &(embedded_file){file->kind, file->name,
                                            buffer_bytes(is_save ? &save : &file->bytes)});
    else if (is_found)
        error_no_memory(error);
    else
        error_set(error, RP_BAD_FILE, "%s: it lacks the save %s, which the game has read",
                  source->medium.path, file->name);
    buffer_clear(&save);
    return is_stored;
}

bool kept_files_store(kept_files *self, const recording *source, bool takes_all, sink *out,
                      rp_error *error)
{
    const uint32_t carried =
        FILE_KIND_BIT(FILE_OUTSIDE) | FILE_KIND_BIT(FILE_STATES) | FILE_KIND_BIT(FILE_READ_LIST);
    const uint32_t kinds = takes_all ? UINT32_MAX : carried;
    file_finder finder = {0};
    bool is_stored = true;
    for (size_t i = 0; is_stored && i < self->used.known.count; i++)
        is_stored = store_one(&self->used.known.items[i], &finder, source, out, error);
    for (embedded_file file; is_stored && file_finder_take_unread(&finder, source, kinds, &file);) {
        if (file_is_carried(file.kind) || kept_files_add(self, &file))
            sink_add_file(out, &file);
    }
    self->has_failed |= finder.out_of_memory;
    file_finder_clear(&finder);
    return is_stored && (!self->has_failed || error_no_memory(error));
}

/* Each is its size, and then the payload of its record. */
static void encode_all(const kept_files *self, buffer *out)
{
    buffer payload = {0};
    for (size_t i = 0; i < self->used.known.count; i++) {
        const known_file *file = &self->used.known.items[i];
        buffer_rewind(&payload);
        embedded_file_encode(&(embedded_file){file->kind, file->name, buffer_bytes(&file->bytes)},
                             &payload);
        put_u64(out, payload.size);
        put_bytes(out, payload.data, payload.size);
        out->failed |= payload.failed;
    }
    buffer_clear(&payload);
}

void kept_files_visit(kept_files *self, rp_state *state)
{
    buffer all = {0};
    encode_all(self, &all);
    self->has_failed |= all.failed;
    state_buffer(state, "kept_files", &all);
    rp_state_bool(state, "lacks_kept_files", &self->has_failed);
    for (cursor in = cursor_over(buffer_bytes(&all)); rp_state_loading(state) && in.left > 0;) {
        embedded_file file;
        if (embedded_file_decode(&file, take_bytes(&in, take_u64(&in))))
            kept_files_add(self, &file);
    }
    buffer_clear(&all);
}

void kept_files_clear(kept_files *self)
{
    file_set_clear(&self->used);
}
