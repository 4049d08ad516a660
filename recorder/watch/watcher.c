/* Gives each field of the layout its column, and notes which of them have changed. */
#define XXH_INLINE_ALL /* the hash of one number is then a few instructions */
#include "recorder/watch/watcher.h"

#include "common/hash.h"
#include "common/system.h"

#include <errno.h>
#include <stdlib.h>

static bool add_field(watcher *self, field_table *table, const watch_field *wanted, rp_error *error)
{
    field *column = fields_add(table, wanted->name, wanted->kind);
    if (!column && table->count == MAX_FIELDS)
        return error_set(error, RP_BAD_USAGE, "the state has more than %d field names", MAX_FIELDS);
    if (!column || !LIST_ADD(&self->fields, (watched_field){.column = (uint32_t)table->count - 1}))
        return error_no_memory(error);
    column->checked = column->is_watched = true;
    return true;
}

static bool keep_in_place(watcher *self, watched_field *watched, field *column)
{
    if (column->data.size != sizeof(uint64_t)) {
        buffer_rewind(&column->data);
        put_u64(&column->data, 0);
    }
    watched->number = column->data.data;
    watched->name_hash = column->name_hash;
    watched->hash = field_hash(column);
    self->single_count++;
    return !column->data.failed;
}

/* A field that the game's state function visits stays that function's. */
static bool assign_columns(watcher *self, field_table *table, rp_error *error)
{
    const watch_layout *layout = &self->reader.layout;
    self->single_count = 0;
    for (size_t i = 0; i < self->fields.count; i++) {
        self->fields.items[i].source = NO_FIELD;
        self->fields.items[i].number = NULL;
    }
    for (uint32_t i = 0; i < layout->fields.count; i++) {
        const watch_field *wanted = &layout->fields.items[i];
        const field *column = fields_find(table, wanted->name);
        if (wanted->is_removed || (column && (!column->is_watched || column->kind != wanted->kind)))
            continue;
        if (!column && !add_field(self, table, wanted, error))
            return false;
        watched_field *watched = &self->fields.items[self->fields.count - 1];
        while (column && &table->items[watched->column] != column)
            watched--;
        watched->source = i;
        if (wanted->is_single && !keep_in_place(self, watched, &table->items[watched->column]))
            return error_no_memory(error);
    }
    return true;
}

static bool note_loaded_names(watcher *self)
{
    for (size_t i = 0; i < self->question.names.count; i++) {
        const char *name = self->question.names.items[i];
        if (!string_list_has(&self->reader.layout.waiting, name) &&
            !string_list_has(&self->loaded_names, name) &&
            !string_list_add(&self->loaded_names, name))
            return false;
    }
    return true;
}

static bool take_layout(watcher *self, rp_system *system, field_table *table, rp_error *error)
{
    memory_reader *reader = &self->reader;
    watch_question *question = &self->question;
    memory_reader_clear(reader);
    question->version = WATCH_LAYOUT_VERSION;
    question->is_first = self->load_count == 0;
    self->load_count = os_load_count();
    const bool is_answered = (os_list_loaded(&question->loaded) || error_no_memory(error)) &&
                             self->ask(self->context, question, &reader->layout, error);
    loaded_files_clear(&question->loaded);
    if (!is_answered)
        return false;
    for (size_t i = 0; i < reader->layout.warnings.count; i++)
        rp_warn(system, "%s", reader->layout.warnings.items[i]);

    const size_t count = reader->layout.fields.count;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers */
    if (!note_loaded_names(self) || !LIST_RESERVE(&reader->outputs, count) ||
        !(reader->numbers = calloc(count + 1, sizeof(uint64_t))) ||
        (question->is_storing && !(reader->tails = calloc(count + 1, sizeof(text_tail)))))
        return error_no_memory(error);
    for (size_t i = 0; i < count; i++)
        reader->outputs.items[i] = &self->unused;
    return assign_columns(self, table, error);
}

static void keep_last_values(watcher *self, field_table *table)
{
    self->unused.size = 0;
    for (size_t i = 0; self->single_count < self->fields.count && i < self->fields.count; i++) {
        watched_field *watched = &self->fields.items[i];
        if (watched->number)
            continue;
        buffer *values = &table->items[watched->column].data;
        const buffer spent = watched->before;
        watched->before = *values;
        *values = (buffer){spent.data, .capacity = spent.capacity};
        if (watched->source != NO_FIELD)
            self->reader.outputs.items[watched->source] = values;
    }
}

static void take_number(watched_field *watched, uint64_t bits)
{
    memcpy(&watched->number_before, watched->number, sizeof bits);
    watched->has_changed = bits != watched->number_before;
    if (!watched->has_changed)
        return;
    memcpy(watched->number, &bits, sizeof bits);
    watched->hash = hash_pair(XXH3_64bits(&bits, sizeof bits), watched->name_hash);
}

static void note_change(watched_field *watched, const field *column)
{
    const buffer *before = &watched->before;
    const buffer *now = &column->data;
    watched->has_changed = before->size != now->size ||
                           (now->size > 0 && memcmp(before->data, now->data, now->size) != 0);
    if (watched->has_changed)
        watched->hash = field_hash(column);
}

/* Such an array is likely to hold numbers, of which only those before the first zero count. */
static void look_past_text(watcher *self, rp_system *system, watched_field *watched,
                           const field *column)
{
    text_tail *tail = &self->reader.tails[watched->source];
    const bool changes_unseen =
        watched->tail_hash && tail->hash != watched->tail_hash && !watched->has_changed;
    if ((changes_unseen || tail->has_numbers) && !self->has_warned_of_text) {
        rp_warn(system,
                "%s is an array of char, and so is checked as a text, up to its first zero; it has "
                "data past that, so if it holds numbers, watch it with a [] for each dimension",
                column->name);
        self->has_warned_of_text = true;
    }
    watched->tail_hash = tail->hash;
    *tail = (text_tail){0};
}

static void note_changes(watcher *self, rp_system *system, const field_table *table)
{
    for (size_t i = 0; i < self->fields.count; i++) {
        watched_field *watched = &self->fields.items[i];
        if (watched->number) {
            take_number(watched, self->reader.numbers[watched->source]);
            continue;
        }
        const field *column = &table->items[watched->column];
        note_change(watched, column);
        if (column->data.failed)
            self->reader.failure = ENOMEM;
        if (column->kind == FIELD_TEXT && self->reader.tails && watched->source != NO_FIELD)
            look_past_text(self, system, watched, column);
    }
}

static void tell_trouble(watcher *self, rp_system *system)
{
    const memory_reader *reader = &self->reader;
    if (reader->too_large != NO_FIELD && !self->has_warned_of_size)
        rp_warn(system, "%s is too large, so its items are not checked; the limit is %d MiB",
                reader->layout.fields.items[reader->too_large].name, (int)(MAX_WATCHED_SIZE / MIB));
    self->has_warned_of_size |= reader->too_large != NO_FIELD;
    if (reader->failure == EFAULT && !self->has_warned_of_memory)
        rp_warn(system,
                "the watched variables are not checked while the game protects their memory");
    self->has_warned_of_memory |= reader->failure == EFAULT;
    if (reader->failure && reader->failure != EFAULT)
        rp_fail(system, RP_BAD_FILE,
                "cannot read the watched variables with process_vm_readv(): %s",
                strerror(reader->failure));
}

void watcher_read(watcher *self, rp_system *system, field_table *table)
{
    self->follows_last = false;
    if (system->is_state_gone && self->load_count > 0)
        return;
    rp_error error;
    if (self->load_count != os_load_count() && !take_layout(self, system, table, &error)) {
        self->has_failed = true;
        system_fail(system, &error);
        return;
    }
    if (memory_reader_copy(&self->reader)) {
        keep_last_values(self, table);
        memory_reader_run(&self->reader);
        note_changes(self, system, table);
        self->follows_last = self->next_iteration == system->iteration;
        self->next_iteration = system->iteration + 1;
    }
    tell_trouble(self, system);
}

const char *watcher_find_removed(const watcher *self, rp_bytes names)
{
    const watch_layout *layout = &self->reader.layout;
    for (size_t i = 0; i < layout->fields.count; i++) {
        const watch_field *wanted = &layout->fields.items[i];
        if (wanted->is_removed && field_names_include(names, wanted->name))
            return wanted->name;
    }
    return NULL;
}

void watcher_conclude(const watcher *self, rp_system *system)
{
    const string_list *waiting = &self->reader.layout.waiting;
    for (size_t i = 0; self->question.is_storing && i < waiting->count; i++) {
        if (!string_list_has(&self->loaded_names, waiting->items[i]))
            rp_warn(system, "%s was not watched, since the game never loaded that library",
                    waiting->items[i]);
    }
}

void watcher_clear(watcher *self)
{
    watch_question_clear(&self->question);
    memory_reader_clear(&self->reader);
    buffer_clear(&self->unused);
    string_list_clear(&self->loaded_names);
    for (size_t i = 0; i < self->fields.count; i++)
        buffer_clear(&self->fields.items[i].before);
    free(self->fields.items);
}
