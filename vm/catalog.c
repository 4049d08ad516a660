/* Looks engines up by name, and checks what a plug-in offers. */
#include "vm/catalog.h"

#include "common/os/process.h"
#include "common/text.h"
#include "engines/engines.h"

#include <inttypes.h>
#include <string.h>

typedef const rp_engine *plugin_function(void);

bool catalog_load_plugin(const char *path, rp_engine *found, rp_error *error)
{
    plugin_function *entry = (plugin_function *)os_load_function(path, "rp_plugin_engine", error);
    if (!entry)
        return false;
    const rp_engine *offered = entry();
    if (offered && offered->abi != RP_ENGINE_ABI)
        return error_set(error, RP_BAD_USAGE,
                         "%s: the plug-in has engine ABI version %" PRIu32
                         ", but this Reprise needs version %d: compile it again",
                         path, offered->abi, RP_ENGINE_ABI);

    /* A plug-in that was compiled against an older header has a shorter table. */
    *found = (rp_engine){0};
    if (offered)
        memcpy(found, offered, offered->size < sizeof *found ? offered->size : sizeof *found);
    return (found->name && *found->name && found->create && found->destroy && found->draw) ||
           error_set(error, RP_BAD_USAGE,
                     "%s: the plug-in's engine lacks its name, create, destroy or draw", path);
}

bool catalog_find(const char *name, const char *plugin, rp_engine *found, rp_error *error)
{
    char known[sizeof error->message] = "";
    if (plugin) {
        if (!catalog_load_plugin(plugin, found, error))
            return false;
        if (!name || text_same_word(found->name, name))
            return true;
        text_copy(known, sizeof known, found->name);
    }

    const rp_engine *built_in;
    for (size_t i = 0; (built_in = engine_at(i)); i++) {
        if (text_same_word(built_in->name, name)) {
            *found = *built_in;
            return true;
        }
        text_append(known, sizeof known, "%s%s", *known ? ", " : "", built_in->name);
    }
    return error_set(error, RP_BAD_USAGE,
                     "there is no engine '%s'; expected %s, or another with --plugin%s", name,
                     known, strchr(name, '/') ? "; a program goes after --" : "");
}
