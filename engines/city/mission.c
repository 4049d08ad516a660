/* Finds the files of missions, and notes their messages, outcomes and failures. */
#include "engines/city/mission.h"

#include "engines/kit/bundle.h"

#include <stdio.h>
#include <string.h>

enum { MESSAGE_US = 4 * US_PER_S };

extern const bundled_file city_missions[];

const char *mission_path(const mission *self, char out[SHOWN_PATH_SIZE])
{
    const char *game = rp_game_path(self->system);
    if (!*self->file)
        return game ? game : city_missions[0].name;
    const char *slash = game ? strrchr(game, '/') : NULL;
    (void)snprintf(out, SHOWN_PATH_SIZE, "%.*s%s", slash ? (int)(slash + 1 - game) : 0,
                   slash ? game : "", self->file);
    return out;
}

void mission_fail(mission *self, const char *problem)
{
    char path[SHOWN_PATH_SIZE];
    const instruction *running = &self->code.instructions[self->next > 0 ? self->next - 1 : 0];
    rp_fail(self->system, RP_BAD_FILE, "%s:%d: %s", mission_path(self, path), running->line,
            problem);
    self->broken = true;
}

rp_bytes mission_text(rp_system *system, const char *file)
{
    if (!rp_game_path(system))
        return *file ? bundle_find(city_missions, file) : city_missions[0].bytes;
    return *file ? rp_optional_game_data(system, file) : rp_game_data(system, NULL);
}

void mission_say(mission *self, const char *text)
{
    (void)snprintf(self->message, sizeof self->message, "%s", text);
    self->message_until_us = self->city->time_us + MESSAGE_US;
}

uint64_t mission_deadline_us(const mission *self)
{
    uint64_t nearest_us = FOREVER;
    for (size_t i = 0; i < self->trigger_count; i++)
        nearest_us = self->triggers[i].due_us < nearest_us ? self->triggers[i].due_us : nearest_us;
    return nearest_us;
}

void mission_decide(mission *self, outcome result, const char *message)
{
    self->outcome = (int32_t)result;
    self->completed += result == WON;
    self->trigger_count = 0;
    self->guiding = false;
    self->objective[0] = '\0';
    mission_say(self, message);
}
