/* A folder counts first, then a name. Either only chooses among the games that the user has. */
#include "gui/dialog/ownership.h"

#include "common/text.h"

/* Where folders lie within each other, the innermost counts. */
static const game *game_by_folder(const entry *self, const game_list *games)
{
    const game *found = NULL;
    size_t longest = 0;
    for (size_t i = 0; i < games->count; i++) {
        char real[PATH_SIZE];
        const game *candidate = &games->items[i];
        if (*candidate->recordings && os_absolute_path(real, candidate->recordings) &&
            path_below(self->path, real) && strlen(real) > longest) {
            found = candidate;
            longest = strlen(real);
        }
    }
    return found;
}

/* Of a file with no header left, only the file's name can tell. */
static bool is_named_in(const game *candidate, const entry *self)
{
    if (!self->readable)
        return candidate->engine && text_starts_with(path_name(self->path), candidate->name);
    const bool may_be_its = candidate->engine ? !self->head.own_loop : candidate->words.count > 0;
    return may_be_its && game_is_called(candidate, self->head.engine);
}

static const game *game_by_name(const entry *self, const game_list *games)
{
    for (size_t i = 0; i < games->count; i++) {
        if (is_named_in(&games->items[i], self))
            return &games->items[i];
    }
    return NULL;
}

/* A launcher does not name its program, but the recordings that were made with it do. */
static const game *game_by_sibling(const entry *self, const recording_list *known)
{
    for (size_t i = 0; self->head.own_loop && i < known->entries.count; i++) {
        const entry *other = &known->entries.items[i];
        if (other->game && other->head.own_loop &&
            strcmp(other->head.engine, self->head.engine) == 0)
            return other->game;
    }
    return NULL;
}

void ownership_assign(recording_list *known, const game_list *games)
{
    for (size_t i = 0; i < known->entries.count; i++) {
        entry *next = &known->entries.items[i];
        const game *named = game_by_name(next, games);
        const game *holder = next->bundled ? NULL : game_by_folder(next, games);
        next->game = holder ? holder : named;
    }
    for (size_t i = 0; i < known->entries.count; i++) {
        entry *next = &known->entries.items[i];
        next->game = next->game ? next->game : game_by_sibling(next, known);
    }
}
