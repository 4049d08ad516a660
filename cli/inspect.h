/* What the commands that look into a file share. */
#ifndef CLI_INSPECT_H
#define CLI_INSPECT_H

#include "cli/output.h"
#include "recorder/summary.h"

typedef enum damage_policy {
    REFUSE_DAMAGE,
    ACCEPT_DAMAGE, /* the summary tells of it */
    TRUST_INDEX    /* the same, but a file with an index is only skimmed */
} damage_policy;

typedef rp_status inspector(const request *asked, const recording *opened, const summary *found);

/* Opens and summarizes the request's file, and hands it to `use`; or prints why it cannot. */
rp_status inspect_file(const request *asked, damage_policy policy, inspector *use);

/* A new object with what both `info` and `list` say of a recording. */
json_t *outline_json(const recording *opened, const summary *found);

/* The same for a file that cannot be read at all. */
json_t *unreadable_json(const char *path, const rp_error *error);

#endif
