/* Scans for embedded files, and remembers where it saw them. Damage is left to the source to
 * report. */
#include "recorder/session/file_finder.h"

#include "common/hash.h"
#include "recorder/summary.h"

#include <stdlib.h>

static bool next_file(reader *in, embedded_file *file, uint64_t *offset)
{
    record found;
    rp_bytes payload;
    rp_error error;
    while (reader_next(in, &found, &error) == READ_RECORD) {
        if (found.type == RECORD_FILE) {
            *offset = found.offset;
            return reader_payload(in, &found, &payload, &error) &&
                   embedded_file_decode(file, payload);
        }
    }
    return false;
}

static bool scan_to_next(file_finder *self)
{
    if (self->searched_all)
        return false;
    const size_t count = self->found.count;
    reader_jump(self->in, count ? self->found.items[count - 1].offset + 1 : 0);

    embedded_file file;
    found_file found = {0};
    self->searched_all = count == MAX_FILES || !next_file(self->in, &file, &found.offset);
    if (self->searched_all)
        return false;
    found.kind = file.kind;
    found.name_hash = hash_text(file.name);
    self->out_of_memory = !LIST_ADD(&self->found, found);
    return !self->out_of_memory;
}

static bool read_found(file_finder *self, found_file *found, embedded_file *file)
{
    uint64_t offset;
    found->was_read = true;
    reader_jump(self->in, found->offset);
    return next_file(self->in, file, &offset);
}

static bool find(file_finder *self, file_kind kind, const char *name, buffer *out)
{
    const uint64_t name_hash = hash_text(name);
    for (size_t i = 0; i < self->found.count || scan_to_next(self); i++) {
        found_file *found = &self->found.items[i];
        if (found->kind != kind || found->name_hash != name_hash)
            continue;
        embedded_file file;
        if (!read_found(self, found, &file))
            return false;
        put_bytes(out, file.bytes.data, file.bytes.size);
        return true;
    }
    return false;
}

/* An index knows all files, which spares the search for one that is not there. */
static void consult_index(file_finder *self, const recording *from)
{
    summary listed;
    if (self->found.count > 0)
        return; /* before a restart */
    if (summary_skim_index(&listed, from)) {
        self->searched_all = LIST_RESERVE(&self->found, listed.files.count);
        for (size_t i = 0; self->searched_all && i < listed.files.count; i++) {
            const listed_file *file = &listed.files.items[i];
            self->found.items[self->found.count++] = (found_file){
                .kind = file->kind, .name_hash = hash_text(file->name), .offset = file->offset};
        }
    }
    summary_clear(&listed);
}

static bool open_reader(file_finder *self, const recording *from)
{
    if (!self->in) {
        self->in = reader_new(&from->medium);
        consult_index(self, from);
    }
    return self->in != NULL;
}

bool file_finder_read(file_finder *self, const recording *from, file_kind kind, const char *name,
                      buffer *out)
{
    if (open_reader(self, from) && find(self, kind, name, out))
        return true;
    out->failed = !self->in || self->out_of_memory || reader_is_out_of_memory(self->in);
    return out->failed;
}

bool file_finder_take_unread(file_finder *self, const recording *from, uint32_t kinds,
                             embedded_file *file)
{
    if (!open_reader(self, from))
        return false;
    for (size_t i = 0; i < self->found.count || scan_to_next(self); i++) {
        found_file *found = &self->found.items[i];
        if (!found->was_read && (kinds & FILE_KIND_BIT(found->kind)))
            return read_found(self, found, file);
    }
    return false;
}

void file_finder_clear(file_finder *self)
{
    reader_free(self->in);
    free(self->found.items);
}
