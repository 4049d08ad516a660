/* What is drawn over the city: the title, the displays and the menu. */
#ifndef ENGINES_CITY_HUD_H
#define ENGINES_CITY_HUD_H

#include "engines/city/game.h"
#include "engines/city/surface.h"

enum { HUD_GOLD = 0xffd040 };

void hud_draw(const surface *screen, const game *play);

#endif
