/* A core's options, whose values are the run's settings. */
#ifndef ENGINES_LIBRETRO_OPTIONS_H
#define ENGINES_LIBRETRO_OPTIONS_H

#include <reprise/system.h>

#include <libretro-common/libretro.h>

typedef struct core_option core_option;

typedef struct core_options {
    rp_system *system;
    core_option *first;
} core_options;

/* The three ways in which a core declares its options. A setting whose value is none of those on
 * offer fails the run. Nothing of the declarations is kept by reference. */
void core_options_declare_v0(core_options *options, const struct retro_variable *variables);
void core_options_declare_v1(core_options *options,
                             const struct retro_core_option_definition *definitions);
void core_options_declare_v2(core_options *options, const struct retro_core_options_v2 *declared);

/* The setting, or else the core's default, or else NULL. It is valid until the options are cleared.
 */
const char *core_options_value(const core_options *options, const char *key);

void core_options_clear(core_options *options);

#endif
