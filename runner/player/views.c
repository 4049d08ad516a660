/* Counts the users of pictures and views, and keeps the views within their budget. */
#include "runner/player/views.h"

#include <stdlib.h>

shared_picture *shared_picture_decode(rp_bytes payload)
{
    static uint64_t last_serial;
    shared_picture *made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    made->serial = ++last_serial;
    made->user_count = 1;
    if (!remote_picture_decode(&made->of, payload))
        shared_picture_assign(&made, NULL);
    return made;
}

void shared_picture_assign(shared_picture **place, shared_picture *shown)
{
    shared_picture *earlier = *place;
    if (shown)
        shown->user_count++;
    *place = shown;
    if (!earlier || --earlier->user_count > 0)
        return;
    picture_clear(&earlier->of.decoded);
    free(earlier);
}

game_view *game_view_decode(rp_bytes payload, shared_picture *shown)
{
    game_view *made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    shared_picture_assign(&made->picture, shown);
    made->size = payload.size + (shown ? shown->of.decoded.memory.size : 0);
    made->user_count = 1;
    if (!remote_view_decode(&made->of, payload))
        game_view_assign(&made, NULL);
    return made;
}

void game_view_assign(game_view **place, game_view *view)
{
    game_view *earlier = *place;
    if (view)
        view->user_count++;
    *place = view;
    if (!earlier || --earlier->user_count > 0)
        return;
    shared_picture_assign(&earlier->picture, NULL);
    fields_clear(&earlier->of.fields);
    free(earlier);
}

static void drop(view_cache *self, size_t index)
{
    game_view *dropped = self->kept[index];
    self->size -= dropped->size;
    self->kept[index] = self->kept[--self->count];
    self->kept[self->count] = NULL;
    game_view_assign(&dropped, NULL);
}

static uint64_t distance(const game_view *view, uint64_t centre)
{
    return view->of.position > centre ? view->of.position - centre : centre - view->of.position;
}

static size_t furthest(const view_cache *self, uint64_t centre)
{
    size_t found = 0;
    for (size_t i = 1; i < self->count; i++) {
        if (distance(self->kept[i], centre) > distance(self->kept[found], centre))
            found = i;
    }
    return found;
}

void views_add(view_cache *self, game_view *view, uint64_t centre)
{
    for (size_t i = self->count; i-- > 0;) {
        if (self->kept[i]->of.position == view->of.position)
            drop(self, i);
    }
    while (self->count == MAX_KEPT_VIEWS ||
           (self->count > 0 && self->size + view->size > VIEW_BUDGET))
        drop(self, furthest(self, centre));
    game_view_assign(&self->kept[self->count++], view);
    self->size += view->size;
}

game_view *views_find(const view_cache *self, uint64_t position, bool needs_fields)
{
    for (size_t i = 0; i < self->count; i++) {
        if (self->kept[i]->of.position == position)
            return self->kept[i]->of.has_fields || !needs_fields ? self->kept[i] : NULL;
    }
    return NULL;
}

void views_drop_after(view_cache *self, uint64_t position)
{
    for (size_t i = self->count; i-- > 0;) {
        if (self->kept[i]->of.position > position)
            drop(self, i);
    }
}
