/* Finds the files that a game has used, and carries its saves into keyframes. */
#include "common/file_set.h"

#include "common/state.h"

#include <stdlib.h>

/* The newest comes first, since the uses of one file tend to follow each other. */
known_file *file_set_find(const file_set *files, file_kind kind, const char *name)
{
    for (size_t i = files->known.count; i > 0; i--) {
        known_file *file = &files->known.items[i - 1];
        if (file->kind == kind && strcmp(file->name, name) == 0)
            return file;
    }
    return NULL;
}

known_file *file_set_find_or_add(file_set *files, file_kind kind, const char *name)
{
    known_file *file = file_set_find(files, kind, name);
    if (file)
        return file;
    const known_file added = {.kind = kind, .name = strdup(name)};
    if (added.name && files->known.count < MAX_FILES && LIST_ADD(&files->known, added))
        return &files->known.items[files->known.count - 1];
    free(added.name);
    return NULL;
}

static void release(known_file *file)
{
    free(file->name);
    buffer_clear(&file->bytes);
}

/* A save that the game only read is in the recording, so a keyframe need not repeat it. */
static bool belongs_in_keyframe(const known_file *file)
{
    return file->kind == FILE_SAVE && (file->written || !file->exists);
}

static void visit_save(known_file *file, rp_state *state)
{
    state_string(state, "name", &file->name);
    rp_state_bool(state, "written", &file->written);
    state_buffer(state, "contents", &file->bytes);
}

static void load_saves(file_set *files, rp_state *state, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < files->known.count; i++) {
        if (belongs_in_keyframe(&files->known.items[i]))
            release(&files->known.items[i]);
        else
            files->known.items[kept++] = files->known.items[i];
    }
    files->known.count = kept;

    for (size_t i = 0; i < count; i++) {
        known_file loaded = {.kind = FILE_SAVE};
        visit_save(&loaded, state);
        loaded.exists = loaded.written;
        known_file *file = loaded.name ? file_set_find_or_add(files, FILE_SAVE, loaded.name) : NULL;
        release(file ? file : &loaded);
        if (file)
            *file = loaded;
        else
            rp_state_fail(state, "there are too many saves");
    }
}

void file_set_visit(file_set *files, rp_state *state)
{
    size_t count = 0;
    for (size_t i = 0; i < files->known.count; i++)
        count += belongs_in_keyframe(&files->known.items[i]);

    count = rp_state_begin_list(state, "saves", count, MAX_FILES);
    if (rp_state_loading(state)) {
        load_saves(files, state, count);
    } else {
        for (size_t i = 0; i < files->known.count; i++) {
            if (belongs_in_keyframe(&files->known.items[i]))
                visit_save(&files->known.items[i], state);
        }
    }
    rp_state_end(state);
}

void file_set_clear(file_set *files)
{
    for (size_t i = 0; i < files->known.count; i++)
        release(&files->known.items[i]);
    free(files->known.items);
}
