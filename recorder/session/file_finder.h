/* Finds the files that a recording holds. A game may come to ask for one earlier than it did when
 * it was recorded, so they are looked up in the whole recording, and only when asked for. */
#ifndef RECORDER_SESSION_FILE_FINDER_H
#define RECORDER_SESSION_FILE_FINDER_H

#include "recorder/format/notes.h"
#include "recorder/recording.h"

typedef struct found_file {
    file_kind kind;
    uint64_t name_hash;
    uint64_t offset;
    bool was_read;
} found_file;

/* A zeroed one is ready. */
typedef struct file_finder {
    reader *in;
    LIST(found_file) found;
    bool searched_all;
    bool out_of_memory;
} file_finder;

/* Appends the file's bytes. False where the recording has no such file; a lack of memory shows in
 * the buffer instead. */
bool file_finder_read(file_finder *self, const recording *from, file_kind kind, const char *name,
                      buffer *out);

#define FILE_KIND_BIT(kind) (UINT32_C(1) << (kind))

/* Gives a file of those kinds that has not been read yet, valid until the next call. False past the
 * last. */
bool file_finder_take_unread(file_finder *self, const recording *from, uint32_t kinds,
                             embedded_file *file);

void file_finder_clear(file_finder *self);

#endif
