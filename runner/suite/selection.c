/* Walks folders, measures recordings, and deals them into shards. */
#include "runner/suite/selection.h"

#include "common/os/path.h"
#include "common/text.h"
#include "recorder/summary.h"

#include <jansson.h>
#include <stdlib.h>

enum { SHARD_TEXT_SIZE = 48 };

/* What is wrong with a file is for its replay to say. */
static void measure(selected_file *file)
{
    recording opened;
    rp_error error;
    if (!recording_open(&opened, file->path, &error))
        return;
    file->iterations = summary_length(&opened);
    text_assign(&file->name, opened.header.name);
    text_assign(&file->notes, opened.header.notes);
    file->uses_core = *opened.header.conditions.core != '\0';
    recording_close(&opened);
}

static bool add_file(selection *files, const char *path, rp_error *error)
{
    selected_file file = {0};
    if (!text_assign(&file.path, path) || !LIST_ADD(files, file)) {
        free(file.path);
        return error_no_memory(error);
    }
    if (recording_is_listed(path)) /* a pipe can be read only once */
        measure(&files->items[files->count - 1]);
    return true;
}

/* `seen` is the set of real paths, which also ends a loop of links. */
// NOLINTNEXTLINE(misc-no-recursion): folders nest
static bool add_path(selection *files, const char *path, json_t *seen, rp_error *error)
{
    char real[PATH_SIZE];
    const char *key = os_absolute_path(real, path) ? real : path;
    if (json_object_get(seen, key))
        return true;
    if (json_object_set_new_nocheck(seen, key, json_true()) != 0)
        return error_no_memory(error);
    if (!os_is_folder(path))
        return add_file(files, path, error);

    string_list entries = {0};
    bool done = os_list_folder(path, &entries, error);
    for (size_t i = 0; done && i < entries.count; i++) {
        if (recording_is_listed(entries.items[i]) || os_is_folder(entries.items[i]))
            done = add_path(files, entries.items[i], seen, error);
    }
    string_list_clear(&entries);
    return done;
}

bool selection_gather(selection *files, const string_list *paths, rp_error *error)
{
    json_t *seen = json_object();
    bool done = true;
    for (size_t i = 0; done && i < paths->count; i++)
        done = add_path(files, paths->items[i], seen, error);
    json_decref(seen);
    return done;
}

static int compare_lengths(const void *left, const void *right, void *files)
{
    const selected_file *first = (const selected_file *)files + *(const size_t *)left;
    const selected_file *second = (const selected_file *)files + *(const size_t *)right;
    if (first->iterations != second->iterations)
        return first->iterations > second->iterations ? -1 : 1;
    return strcmp(first->path, second->path);
}

size_t *selection_longest_first(const selection *files)
{
    size_t *order = calloc(files->count + 1, sizeof *order);
    if (!order)
        return NULL;
    for (size_t i = 0; i < files->count; i++)
        order[i] = i;
    qsort_r(order, files->count, sizeof *order, compare_lengths, files->items);
    return order;
}

static void clear_file(selected_file *file)
{
    free(file->path);
    free(file->name);
    free(file->notes);
    *file = (selected_file){0};
}

static bool parse_shard(const char *text, uint64_t *part, uint64_t *parts, rp_error *error)
{
    char copy[SHARD_TEXT_SIZE];
    char *slash = text_copy(copy, sizeof copy, text) ? strchr(copy, '/') : NULL;
    if (slash)
        *slash = '\0';
    return (slash && text_to_u64(copy, part) && text_to_u64(slash + 1, parts) && *part >= 1 &&
            *part <= *parts) ||
           error_set(error, RP_BAD_USAGE, "--shard is '%s'; expected K/N, with K from 1 to N",
                     text);
}

/* Each file, from the longest on, goes to the part that has least so far. */
static void clear_other_parts(selection *files, const size_t *order, uint64_t *loads, uint64_t part,
                              uint64_t parts)
{
    for (size_t i = 0; i < files->count; i++) {
        selected_file *file = &files->items[order[i]];
        size_t lightest = 0;
        for (size_t other = 1; other < parts && other <= i; other++)
            lightest = loads[other] < loads[lightest] ? other : lightest;
        loads[lightest] += file->iterations + 1;
        if (lightest + 1 != part)
            clear_file(file);
    }
}

bool selection_keep_shard(selection *files, const char *shard, rp_error *error)
{
    uint64_t part = 0;
    uint64_t parts = 0;
    if (!parse_shard(shard, &part, &parts, error))
        return false;
    size_t *order = selection_longest_first(files);
    uint64_t *loads = calloc(files->count + 1, sizeof *loads);
    const bool has_memory = order && loads;
    if (has_memory)
        clear_other_parts(files, order, loads, part, parts);
    free(order);
    free(loads);

    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        if (files->items[i].path)
            files->items[kept++] = files->items[i];
    }
    files->count = kept;
    return has_memory || error_no_memory(error);
}

void selection_clear(selection *files)
{
    for (size_t i = 0; i < files->count; i++)
        clear_file(&files->items[i]);
    free(files->items);
    *files = (selection){0};
}
