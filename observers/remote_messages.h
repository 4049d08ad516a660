/* Encodes what remote.h decodes. */
#ifndef OBSERVERS_REMOTE_MESSAGES_H
#define OBSERVERS_REMOTE_MESSAGES_H

#include "observers/remote.h"

/* `presented` is NULL where the picture is all game pixels. */
void remote_picture_encode(const rp_frame *frame, double aspect_ratio,
                           const screen_picture *presented, buffer *out);

/* `fields` may be NULL. */
void remote_view_encode(const rp_system *system, bool is_held, const field_table *fields,
                        buffer *out);

#endif
