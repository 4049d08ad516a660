/* Keeps notes by path and times by inode, in two hash tables with open addressing. */
#include "backends/machine/files/table.h"

#include "common/units.h"

#define XXH_INLINE_ALL /* so that there is nothing more to load */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

enum { MAX_PROBES = 256 };

/* In place of an inode's hash, which is odd: the slot is free, but a search goes on past it. */
enum { VACATED = 2 };

file_table *table_map(const char *scratch, bool creates)
{
    char path[PATH_MAX];
    struct stat status;
    snprintf(path, sizeof path, "%s/" SCRATCH_TABLE, scratch);
    const int descriptor =
        open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW | (creates ? O_CREAT : 0), S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        return NULL;
    const bool is_whole = (!creates || ftruncate(descriptor, sizeof(file_table)) == 0) &&
                          fstat(descriptor, &status) == 0 && status.st_size == sizeof(file_table);
    file_table *table =
        is_whole ? mmap(NULL, sizeof *table, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)
                 : MAP_FAILED;
    close(descriptor);
    if (table == MAP_FAILED)
        return NULL;
    madvise(table, sizeof *table, MADV_RANDOM); /* most of it stays a hole */
    if (creates) {
        table->started_ns = time_in_ns(status.st_mtim);
        table->text_size = 1;
    }
    return table;
}

void table_unmap(file_table *table)
{
    if (table)
        munmap(table, sizeof *table);
}

uint32_t table_count(const file_table *table)
{
    const uint32_t count = table->count;
    return count < MAX_PATH_NOTES ? count : MAX_PATH_NOTES;
}

uint32_t table_add_text(file_table *table, const char *text)
{
    const uint32_t size = (uint32_t)strlen(text) + 1;
    const uint32_t place = table->has_overflowed ? 0 : atomic_fetch_add(&table->text_size, size);
    table->has_overflowed |= place > TABLE_TEXT_SIZE - PATH_MAX - size;
    if (table->has_overflowed)
        return 0;
    memcpy(table->text + place, text, size);
    return place;
}

const char *table_text(const file_table *table, uint32_t place)
{
    return place <= TABLE_TEXT_SIZE - PATH_MAX && memchr(table->text + place, '\0', PATH_MAX)
               ? table->text + place
               : "";
}

path_note *table_find(file_table *table, const char *path, size_t length)
{
    const uint64_t hash = XXH64(path, length, 0);
    for (uint32_t probe = 0; probe < MAX_PROBES; probe++) {
        const uint32_t slot = table->slots[(hash + probe) % TABLE_SLOTS];
        if (slot == 0)
            break;
        path_note *note = &table->notes[(slot - 1) % MAX_PATH_NOTES];
        const char *text = table_text(table, note->text);
        if (strncmp(text, path, length) == 0 && text[length] == '\0')
            return note;
    }
    return NULL;
}

path_note *table_note(file_table *table, const char *path, path_note first)
{
    path_note *known = table_find(table, path, strlen(path));
    if (known)
        return known;
    table->has_overflowed |= table->count >= MAX_PATH_NOTES;
    first.text = table_add_text(table, path);
    const uint32_t index = first.text ? atomic_fetch_add(&table->count, 1) : MAX_PATH_NOTES;
    if (index >= MAX_PATH_NOTES)
        return NULL;
    table->notes[index] = first;
    const uint64_t hash = XXH64(path, strlen(path), 0);
    for (uint32_t probe = 0; probe < MAX_PROBES; probe++) {
        uint32_t empty = 0;
        if (atomic_compare_exchange_strong(&table->slots[(hash + probe) % TABLE_SLOTS], &empty,
                                           index + 1))
            break;
    }
    return table_find(table, path, strlen(path)); /* another thread may have been faster */
}

path_note *table_find_changed(file_table *table, const char *path)
{
    for (size_t length = table->has_changes ? strlen(path) : 0; length > 1; length--) {
        path_note *note =
            path[length] == '/' || !path[length] ? table_find(table, path, length) : NULL;
        if (note && note->role == PATH_CHANGED)
            return note;
    }
    return NULL;
}

bool table_allows(const file_table *table, const char *path)
{
    for (uint32_t i = 0; i < table->allowed_count && i < MAX_ALLOWED_PATHS; i++) {
        if (path_below(path, table_text(table, table->allowed[i])))
            return true;
    }
    return false;
}

static file_time *find_time(file_table *table, const struct stat *status, bool adds)
{
    const uint64_t inode = XXH64(&status->st_ino, sizeof status->st_ino, status->st_dev) | 1;
    for (uint32_t probe = 0; probe < MAX_PROBES; probe++) {
        file_time *slot = &table->times[(inode / 2 + probe) % TABLE_SLOTS];
        uint64_t found = slot->inode;
        if (found == 0 && !adds)
            return NULL;
        const bool is_free = adds && (found == 0 || found == VACATED);
        if ((is_free && atomic_compare_exchange_strong(&slot->inode, &found, inode)) ||
            found == inode)
            return slot;
    }
    return NULL;
}

/* What has changed unseen since the start, or was made for the run, has the date of the start. */
int64_t table_time(file_table *table, const struct stat *status)
{
    const file_time *known = find_time(table, status, false);
    const int64_t real_ns = time_in_ns(status->st_mtim);
    return known ? known->time_ns : real_ns < table->started_ns ? real_ns : table->date_ns;
}

void table_set_time(file_table *table, const struct stat *status, int64_t time_ns)
{
    file_time *slot = find_time(table, status, false);
    if (slot || (slot = find_time(table, status, true)))
        slot->time_ns = time_ns;
}

static void forget_time(file_table *table, const struct stat *status)
{
    file_time *slot = find_time(table, status, false);
    if (slot)
        *slot = (file_time){.inode = VACATED};
}

/* The copy may have the number of a file that the game has removed. */
void table_follow_copy(file_table *table, const struct stat *original, const struct stat *copy,
                       bool is_open)
{
    const bool is_known = find_time(table, original, false) != NULL;
    const int64_t time_ns = table_time(table, original);
    const uint64_t told_inode = is_open ? table_inode(table, original) : 0;
    forget_time(table, original);
    forget_time(table, copy);
    file_time *slot = is_known || is_open ? find_time(table, copy, true) : NULL;
    if (slot) {
        slot->time_ns = time_ns;
        slot->told_inode = told_inode;
    }
}

uint64_t table_inode(file_table *table, const struct stat *status)
{
    const file_time *known = find_time(table, status, false);
    return known && known->told_inode ? known->told_inode : status->st_ino;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return 0;
    const uint64_t facts[] = {status.st_ino, status.st_mode, (uint64_t)status.st_size,
                              (uint64_t)time_in_ns(status.st_mtim)};
    return XXH64(facts, sizeof facts, 0) | 1;
}

int64_t time_in_ns(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec);
}

bool path_holds_counters(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (strcmp(ending, ".gcda") == 0 || strcmp(ending, ".profraw") == 0);
}
