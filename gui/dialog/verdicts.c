/* One small file for each recording, named after the hash of its path. */
#include "gui/dialog/verdicts.h"

#include "common/hash.h"
#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/state.h"
#include "common/text.h"
#include "common/units.h"

#include <inttypes.h>

#define MAX_VERDICT_SIZE (1 * MIB)

static bool place_of(char out[PATH_SIZE], const char *recording_path)
{
    char name[PATH_SIZE];
    text_format(name, sizeof name, "verdicts/%016" PRIx64, hash_text(recording_path));
    return os_user_path(out, USER_DATA, name);
}

bool verdicts_store(const char *recording_path, uint64_t stamp, const verdict *judged,
                    rp_error *error)
{
    char path[PATH_SIZE];
    if (!place_of(path, recording_path))
        return error_set(error, RP_BAD_FILE, "HOME is not set, so the verdict cannot be kept");
    verdict visited = *judged;
    buffer bytes = {0};
    put_u64(&bytes, stamp);
    const bool stored = state_encode(verdict_visit, &visited, &bytes, error) &&
                        os_make_parents(path, error) &&
                        os_write_file(path, buffer_bytes(&bytes), error);
    buffer_clear(&bytes);
    return stored;
}

bool verdicts_load(const char *recording_path, uint64_t stamp, verdict *judged)
{
    char path[PATH_SIZE];
    buffer bytes = {0};
    rp_error error;
    bool loaded =
        place_of(path, recording_path) && os_read_file(path, MAX_VERDICT_SIZE, &bytes, &error);
    cursor in = cursor_over(buffer_bytes(&bytes));
    *judged = (verdict){0};
    loaded =
        loaded && take_u64(&in) == stamp && state_decode(verdict_visit, judged, &in, NULL, &error);
    buffer_clear(&bytes);
    return loaded;
}

void verdicts_forget(const char *recording_path)
{
    char path[PATH_SIZE];
    if (place_of(path, recording_path))
        os_remove_file(path);
}
