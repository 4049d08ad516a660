/* Keeps a core from being given a state that it has said it cannot take. */
#include "engines/libretro/quirks.h"

#include "engines/libretro/isolation.h"
#include "engines/libretro/snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

enum {
    UNRELIABLE = RETRO_SERIALIZATION_QUIRK_INCOMPLETE | RETRO_SERIALIZATION_QUIRK_SINGLE_SESSION,
    KNOWN_TO_RELEASE1 = UNRELIABLE | RETRO_SERIALIZATION_QUIRK_MUST_INITIALIZE |
                        RETRO_SERIALIZATION_QUIRK_CORE_VARIABLE_SIZE,
    KNOWN = KNOWN_TO_RELEASE1 | RETRO_SERIALIZATION_QUIRK_ENDIAN_DEPENDENT |
            RETRO_SERIALIZATION_QUIRK_PLATFORM_DEPENDENT,
    LONGEST_STEP_FRAMES = 512,
    PLATFORM_SIZE = 160
};

#define OWN_BYTE_ORDER (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "big-endian" : "little-endian")

void core_quirks_note(core_host *host, uint64_t *quirks)
{
    host->quirks = *quirks & (host->is_release1 ? KNOWN_TO_RELEASE1 : KNOWN);
    host->states_unreliable = (host->quirks & UNRELIABLE) != 0;
    *quirks = host->quirks | RETRO_SERIALIZATION_QUIRK_FRONT_VARIABLE_SIZE;
}

static void compare_with_recorded(core_host *host, const char *name, const char *own)
{
    const char *recorded = (const char *)rp_pin(host->system, name, own, strlen(own)).data;
    if (!recorded || strcmp(recorded, own) == 0 || host->states_unreliable)
        return;
    host->states_unreliable = true;
    rp_warn(
        host->system,
        "the core's states are not used, since they depend on the %s, which was %s and is now %s",
        name, recorded, own);
}

void core_quirks_check_platform(core_host *host)
{
    struct utsname machine = {0};
    char platform[PLATFORM_SIZE];
    uname(&machine);
    snprintf(platform, sizeof platform, "%s %s, %zu-bit", machine.sysname, machine.machine,
             sizeof(void *) * CHAR_BIT);
    if (host->quirks & RETRO_SERIALIZATION_QUIRK_ENDIAN_DEPENDENT)
        compare_with_recorded(host, "byte-order", OWN_BYTE_ORDER);
    if (host->quirks & RETRO_SERIALIZATION_QUIRK_PLATFORM_DEPENDENT)
        compare_with_recorded(host, "platform", platform);
}

bool core_quirks_must_initialize(const core_host *host)
{
    return (host->quirks & RETRO_SERIALIZATION_QUIRK_MUST_INITIALIZE) && !host->states_unreliable;
}

static bool can_serialize(core_host *host)
{
    const core_memory state = core_snapshot_take(host);
    const bool can = state.data != NULL;
    free(state.data);
    return can;
}

static void run_unseen(core_host *host, uint32_t frames)
{
    const int diverted = isolation_divert_stdout();
    for (uint32_t i = 0; i < frames; i++) {
        host->library.run();
        host->elapsed_us += (uint64_t)host->output.period_us;
    }
    isolation_restore_stdout(diverted);
    host->shutting_down = false;
}

/* Each try takes a fork, so the steps between them double. */
bool core_quirks_initialize(core_host *host)
{
    if (!core_quirks_must_initialize(host))
        return true;
    for (uint32_t frames = 1; !can_serialize(host); frames *= 2) {
        if (frames > LONGEST_STEP_FRAMES)
            return false;
        run_unseen(host, frames);
    }
    return true;
}
