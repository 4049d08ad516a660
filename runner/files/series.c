/* Compares the names in each folder in which the game has made a file. */
#include "runner/files/series.h"

#include "common/os/path.h"
#include "common/text.h"

#include <string.h>

#define DIGITS "0123456789"

static bool is_same_series(const char *first, const char *second)
{
    while (*first && *second) {
        const size_t first_digits = strspn(first, DIGITS), second_digits = strspn(second, DIGITS);
        const bool are_numbers = first_digits > 0 && second_digits > 0;
        if (!are_numbers && *first != *second)
            return false;
        first += are_numbers ? first_digits : 1;
        second += are_numbers ? second_digits : 1;
    }
    return *first == *second;
}

static bool has_series(const string_list *paths, const char *path)
{
    for (size_t i = 0; i < paths->count; i++) {
        if (strncmp(paths->items[i], path, (size_t)(path_name(path) - path)) == 0 &&
            is_same_series(paths->items[i], path))
            return true;
    }
    return false;
}

static void list_series(file_table *table, const char *made, string_list *paths)
{
    char folder[PATH_SIZE];
    string_list entries = {0};
    rp_error error;
    text_format(folder, sizeof folder, "%.*s", (int)(path_name(made) - made - 1), made);
    os_list_folder(folder, &entries, &error);
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = entries.items[i];
        if (is_same_series(path_name(entry), path_name(made)) &&
            !table_find(table, entry, strlen(entry)))
            string_list_add(paths, entry);
    }
    string_list_clear(&entries);
}

void series_list_all(file_table *table, string_list *paths)
{
    string_list listed = {0};
    for (uint32_t i = 0; i < table_count(table); i++) {
        const path_note *note = &table->notes[i];
        const char *path = table_text(table, note->text);
        if (note->role != PATH_CHANGED || note->mode != 0 || *path != '/' ||
            !strpbrk(path_name(path), DIGITS) || has_series(&listed, path))
            continue;
        string_list_add(&listed, path);
        list_series(table, path, paths);
    }
    string_list_clear(&listed);
}
