/* Puts a frame together: backdrop, stage, interface and palette. */
#include "engines/adventure/view.h"

#include "engines/adventure/interface.h"
#include "engines/adventure/scenery.h"
#include "engines/adventure/stage.h"
#include "engines/kit/fixed.h"

#include <string.h>

void view_init(view *seen)
{
    palette_build(seen->colors_at_rest);
}

static canvas canvas_on(void *pixels)
{
    return (canvas){pixels, SCREEN_WIDTH, SCREEN_HEIGHT, CANVAS_8_BITS};
}

/* Painting is slow, so it is done once, when the room is first seen. */
static void paint_backdrop(view *seen, room_id room)
{
    memset(&seen->workspace, 0, sizeof seen->workspace);
    easel_paint(&seen->workspace, scenery_of(room));
    easel_dither(&seen->workspace, seen->backdrops[room]);
    if (room != ROOM_BAY) {
        canvas backdrop = canvas_on(seen->backdrops[room]);
        interface_draw_empty_panel(&backdrop);
    }
    seen->painted[room] = true;
}

rp_frame view_draw(view *seen, const game *play, bool in_intro)
{
    room_id room = in_intro ? ROOM_BAY : (room_id)play->now.room;
    if (!seen->painted[room])
        paint_backdrop(seen, room);
    memcpy(seen->pixels, seen->backdrops[room], sizeof seen->pixels);

    canvas screen = canvas_on(seen->pixels);
    stage_draw(&screen, play, room);
    if (in_intro)
        interface_draw_intro(&screen, play->intro_ticks);
    else
        interface_draw(&screen, play);

    int32_t light = play->overlay == OVERLAY_NONE ? play->light : play->light / 2;
    if (in_intro)
        light = clamp(INTRO_TICKS - play->intro_ticks, 0, FULL_LIGHT);
    palette_animate(seen->colors, seen->colors_at_rest, play->pulses, light);

    return (rp_frame){seen->pixels, SCREEN_WIDTH, SCREEN_HEIGHT, .format = RP_PIXEL_INDEXED8,
                      .palette = seen->colors};
}
