/* What a core says of its serialized states, and what follows from that. */
#ifndef ENGINES_LIBRETRO_QUIRKS_H
#define ENGINES_LIBRETRO_QUIRKS_H

#include "engines/libretro/host.h"

/* Answers RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS. */
void core_quirks_note(core_host *host, uint64_t *quirks);

/* For a core that has started: does without states where the recording's are of a platform that
 * they do not travel from. */
void core_quirks_check_platform(core_host *host);

/* Whether the core can neither save nor load a state before it has run for a while. */
bool core_quirks_must_initialize(const core_host *host);

/* Runs such a core unseen until it can. A state has to be loaded after that. False where it still
 * cannot. */
bool core_quirks_initialize(core_host *host);

#endif
