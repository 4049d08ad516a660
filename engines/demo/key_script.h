/* The keys that steer a part: the `key` lines of a script, with ticks for its iterations. */
#ifndef ENGINES_DEMO_KEY_SCRIPT_H
#define ENGINES_DEMO_KEY_SCRIPT_H

#include <reprise/system.h>

enum { MAX_KEY_CHANGES = 4096 };

typedef struct key_change {
    int32_t tick;
    uint32_t held; /* STEER_ bits, from this tick on */
} key_change;

typedef struct key_script {
    key_change changes[MAX_KEY_CHANGES];
    size_t count;
} key_script;

/* Fills a zeroed script. False with an error that reads "name:line: what is wrong". */
bool key_script_read(key_script *script, const char *name, rp_bytes text, rp_error *error);

uint32_t key_script_held(const key_script *script, int32_t tick);

/* The STEER_ bits of the keys that are really held. */
uint32_t steering_of(const rp_input *controls);

#endif
