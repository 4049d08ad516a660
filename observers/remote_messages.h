/* What the remote observer sends. */
#ifndef OBSERVERS_REMOTE_MESSAGES_H
#define OBSERVERS_REMOTE_MESSAGES_H

#include "common/fields.h"
#include "common/system.h"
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

/* `presented` is NULL where the picture is all game pixels. */
void remote_picture_encode(const rp_frame *frame, double aspect_ratio,
                           const screen_picture *presented, buffer *out);

/* `fields` may be NULL. */
void remote_view_encode(const rp_system *system, bool is_held, const field_table *fields,
                        buffer *out);

#endif
