/* Lets a parent show a headless run in a window of its own. The run sends its pictures, its sound
 * and a view of each iteration that is to be seen. It follows the orders in the link's shared
 * memory, where it also finds its live input. The argument is the position up to which it runs
 * unseen, until there are orders. */
#ifndef OBSERVERS_REMOTE_H
#define OBSERVERS_REMOTE_H

#include "observers/observers.h"
#include "recorder/format/picture.h"

enum { PHASE_NAME_SIZE = 8 };

/* The payload of MESSAGE_REMOTE_PICTURE, which holds for the views that follow. */
typedef struct remote_picture {
    double aspect_ratio;
    rectangle game_area; /* see screen_picture */
    int32_t game_width, game_height;
    bool grabs_mouse;
    picture decoded;
} remote_picture;

/* The payload of MESSAGE_REMOTE_VIEW: the game once `position` iterations have finished. */
typedef struct remote_view {
    uint64_t position, time_us;
    bool is_held; /* the run stands still there */
    bool binds_ctrl;
    char phase[PHASE_NAME_SIZE];
    rp_input controls;
    bool has_fields;
    field_table fields;
} remote_view;

/* For the parent. Each fills in a zeroed struct, whose picture or fields are to be cleared even
 * where the payload is malformed. Sound comes as in a frame stream. */
bool remote_picture_decode(remote_picture *self, rp_bytes payload);
bool remote_view_decode(remote_view *self, rp_bytes payload);

/* For the run's own code, where it shows something other than the game. */
void remote_send_picture(const rp_system *system, const rp_frame *frame, double aspect_ratio);
void remote_take_input(rp_system *system);

#endif
