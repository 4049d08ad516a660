/* The watch on a stage, with the tables that it shows. */
#ifndef TEST_GUI_WATCH_SCENE_H
#define TEST_GUI_WATCH_SCENE_H

#include "gui/watch/watch.h"
#include "test/gui/stage.h"

typedef struct watch_scene {
    stage stage;
    watch_panel panel;
    watch_view view;
    field_table now, before;
    watched_value wanted;    /* the last that the panel has returned */
    size_t wanted_count;     /* how often it has returned one */
    size_t events_left_over; /* keys and texts that it has left to its caller */
} watch_scene;

/* Starts a zeroed or used scene anew, with empty tables and the keyboard. */
void scene_open(watch_scene *self);
void scene_close(watch_scene *self);

/* Adds a field with the same numbers to both tables. */
void scene_add(watch_scene *self, const char *name, field_kind kind, size_t count, uint64_t first);

/* Changes a number of the shown iteration alone. */
void scene_change(watch_scene *self, const char *name, uint64_t bits);

/* Each draws the scene anew. The last gives the colour of a text, or 0 where it is not drawn. */
void scene_filter(watch_scene *self, const char *text);
colour scene_shows(watch_scene *self, const char *text);

/* Whether the details at the bottom are those of the value with that name. */
bool scene_has_selected(watch_scene *self, const char *name);

/* The row in the list that has that name, where the details may have it too; or NULL. */
const draw_command *scene_row(watch_scene *self, const char *name);

#endif
