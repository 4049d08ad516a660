/* Copies in a child that is confined to those folders, since the replay may have put anything into
 * the table and the scratch folder. */
#include "runner/files/allowed.h"

#include "common/files.h"
#include "common/os/confine.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/os/tree.h"
#include "runner/files/copies.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct writing {
    file_table *table;
    const char *scratch;
    const string_list *allowed;
} writing;

static bool append(const char *path, rp_bytes bytes, rp_error *error)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE);
    const bool is_done = descriptor >= 0 ? os_write(descriptor, path, bytes, error)
                                         : error_from_errno(error, path, "write", errno);
    os_close(descriptor);
    return is_done;
}

/* Of a file that was only appended to, as a log is, the real one gets what was added. */
static bool write_file(const writing *self, const char *copy, const char *path, rp_error *error)
{
    const path_note *note = table_find(self->table, path, strlen(path));
    char first[PATH_SIZE];
    struct stat status = {0};
    buffer bytes = {0};
    if (note && first_copy_path(first, self->scratch, self->table, note))
        stat(first, &status);
    bool is_done =
        os_read_file(copy, MAX_GAME_DATA_SIZE, &bytes, error) && os_make_parents(path, error);
    cursor added = cursor_over(buffer_bytes(&bytes));
    take_bytes(&added, (uint64_t)status.st_size);
    if (is_done && note && !note->is_rewritten && !added.failed)
        is_done = added.left == 0 || append(path, take_bytes(&added, added.left), error);
    else if (is_done)
        is_done = os_write_file(path, buffer_bytes(&bytes), error);
    buffer_clear(&bytes);
    return is_done;
}

static bool write_folder(const writing *self, const char *copy, const char *path, rp_error *error)
{
    string_list names = {0};
    char from[PATH_SIZE], to[PATH_SIZE];
    mkdir(path, ACCESSPERMS);
    bool is_done = os_list_tree(copy, SKIP_LINKS, MAX_PATH_NOTES, &names, error);
    for (size_t i = 0; is_done && i < names.count; i++) {
        if (path_join(from, copy, names.items[i]) && path_join(to, path, names.items[i]))
            is_done = write_file(self, from, to, error);
    }
    string_list_clear(&names);
    return is_done;
}

static bool is_due(const writing *self, const path_note *note)
{
    return note->is_diverted && table_allows(self->table, table_text(self->table, note->text));
}

/* A folder's note may come before or after those of its entries, so only an empty one goes. */
static void remove_real(const char *path, const path_note *note)
{
    if (note->mode != 0 || note->is_rewritten)
        remove(path);
}

static int write_all(void *user)
{
    const writing *self = user;
    rp_error error;
    bool is_done = os_confine(self->allowed, &error) != CONFINEMENT_FAILED;
    for (uint32_t i = table_count(self->table); is_done && i > 0; i--) {
        const path_note *note = &self->table->notes[i - 1];
        const char *path = table_text(self->table, note->text);
        char copy[PATH_SIZE];
        struct stat status;
        if (!is_due(self, note) || !diverted_copy_path(copy, self->scratch, path))
            continue;
        if (lstat(copy, &status) != 0)
            remove_real(path, note);
        else if (S_ISREG(status.st_mode))
            is_done = write_file(self, copy, path, &error);
        else if (S_ISDIR(status.st_mode) && (note->mode == 0 || note->is_rewritten))
            is_done = write_folder(self, copy, path, &error);
    }
    if (!is_done)
        table_add_text(self->table, error.message);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

void files_write_allowed(file_table *table, const char *scratch, const string_list *allowed,
                         warning_list *warnings)
{
    writing self = {table, scratch, allowed};
    bool has_work = false;
    for (uint32_t i = 0; allowed->count > 0 && i < table_count(table); i++)
        has_work |= is_due(&self, &table->notes[i]);
    if (!has_work)
        return;
    rp_error error;
    const uint32_t message = table->text_size;
    const process_id child = os_fork(&(child_plan){write_all, &self, false, STDERR_FILENO}, &error);
    if (child < 0)
        warnings_add(warnings, error.message);
    else if (os_wait(child).status != EXIT_SUCCESS)
        warnings_add(warnings, table_text(table, message));
}
