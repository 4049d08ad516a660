/* Pairs marks by name and occurrence, and the end with the end. */
#include "runner/suite/moments.h"

#include <assert.h>
#include <string.h>

/* The iteration of the new version that stands for one of the old. */
static uint64_t new_iteration(const moments *self, uint64_t old_iteration)
{
    return self->has_moved_input ? shifts_move(&self->judged->shifts, old_iteration)
                                 : old_iteration;
}

static moment_side side_at(const moments *self, version which, uint64_t iteration)
{
    return (moment_side){iteration < self->lengths[which], .iteration = iteration};
}

static moment moment_at(const moments *self, moment_kind kind, uint64_t old_iteration)
{
    return (moment){kind, .in = {side_at(self, VERSION_OLD, old_iteration),
                                 side_at(self, VERSION_NEW, new_iteration(self, old_iteration))}};
}

static void insert(moments *self, size_t index, moment added)
{
    assert(self->count < MAX_MOMENTS);
    memmove(&self->items[index + 1], &self->items[index], (self->count++ - index) * sizeof added);
    self->items[index] = added;
}

static void add(moments *self, moment added)
{
    insert(self, self->count, added);
}

static void add_differences(moments *self)
{
    const verdict *judged = self->judged;
    const channel_differences *screen = &judged->differing.of[CHANNEL_SCREEN];
    const uint64_t first = verdict_first_trouble(judged);
    if (self->has_moved_input) { /* the first added iteration, or the first that is dropped */
        const uint64_t start = judged->shifts.items[0].iteration;
        add(self, (moment){MOMENT_FIRST_DIFFERENCE, .in = {side_at(self, VERSION_OLD, start),
                                                           side_at(self, VERSION_NEW, start)}});
    } else if (judged->first.channels || judged->expect_failed) {
        add(self, moment_at(self, MOMENT_FIRST_DIFFERENCE, first));
    }
    if (screen->span_count > 0 && screen->spans[0].first != first)
        add(self, moment_at(self, MOMENT_FIRST_ON_SCREEN, screen->spans[0].first));
}

static moment_side side_of_mark(const moments *self, version which, const char *name,
                                size_t occurrence)
{
    const summary *contents = self->contents[which];
    for (size_t i = 0; i < contents->marks.count; i++) {
        if (strcmp(contents->marks.items[i].name, name) == 0 && occurrence-- == 0)
            return side_at(self, which, contents->marks.items[i].iteration);
    }
    return (moment_side){0};
}

/* Those of that name before an index. */
static size_t count_marks(const summary *contents, const char *name, size_t end)
{
    size_t count = 0;
    for (size_t i = 0; i < end; i++)
        count += strcmp(contents->marks.items[i].name, name) == 0;
    return count;
}

static moment moment_of_mark(const moments *self, version which, size_t index)
{
    const char *name = self->contents[which]->marks.items[index].name;
    moment made = {MOMENT_MARK, name,
                   .occurrence = count_marks(self->contents[which], name, index)};
    for (version each = 0; each < VERSION_COUNT; each++)
        made.in[each] = side_of_mark(self, each, made.mark, made.occurrence);
    return made;
}

/* Of too many marks, those before the first difference have the least to show. */
static size_t first_reviewed_mark(const moments *self)
{
    const summary *old = self->contents[VERSION_OLD];
    size_t index = 0;
    while (self->judged->first.channels && old->marks.count - index > MAX_REVIEWED_MARKS &&
           old->marks.items[index].iteration < self->judged->first.iteration)
        index++;
    return index;
}

static void add_marks(moments *self)
{
    const summary *old = self->contents[VERSION_OLD];
    const summary *new = self->contents[VERSION_NEW];
    const size_t start = self->count;
    const size_t end = start + MAX_REVIEWED_MARKS;
    for (size_t i = first_reviewed_mark(self); i < old->marks.count && self->count < end; i++)
        add(self, moment_of_mark(self, VERSION_OLD, i));
    for (size_t i = 0; i < new->marks.count && self->count < end; i++) {
        const moment found = moment_of_mark(self, VERSION_NEW, i);
        if (found.occurrence >= count_marks(old, found.mark, old->marks.count))
            add(self, found);
    }
    const uint64_t most =
        old->counted.marks > new->counted.marks ? old->counted.marks : new->counted.marks;
    self->marks_left_out = most > self->count - start ? most - (self->count - start) : 0;
}

void moments_choose(moments *self)
{
    add_differences(self);
    add_marks(self);
    moment end = {.kind = MOMENT_END};
    for (version each = 0; each < VERSION_COUNT; each++)
        end.in[each] = side_at(self, each, self->lengths[each] - 1);
    add(self, end);
}

void moments_add_stand_in(moments *self, size_t index, uint64_t old_iteration)
{
    self->items[index].stand_in = (optional_number){true, old_iteration};
    for (size_t i = 0; i < self->count; i++) {
        const moment_side *old = &self->items[i].in[VERSION_OLD];
        if (old->exists && old->iteration == old_iteration)
            return;
    }
    insert(self, index + 1, moment_at(self, MOMENT_STAND_IN, old_iteration));
}

void moments_clear(moments *self)
{
    for (size_t i = 0; i < self->count; i++) {
        for (version each = 0; each < VERSION_COUNT; each++)
            snapshot_clear(&self->items[i].in[each].seen);
    }
}
