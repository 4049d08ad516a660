/* Opens a file for a command, and outlines it as JSON. */
#include "cli/inspect.h"

#include "common/text.h"

static rp_status refuse(const request *asked, const rp_error *error)
{
    if (asked->json)
        print_json(unreadable_json(asked->operands.items[0], error));
    return print_error(error);
}

rp_status inspect_file(const request *asked, damage_policy policy, inspector *use)
{
    static bool (*const readers[])(summary *, const recording *, rp_error *) = {
        [REFUSE_DAMAGE] = summary_read_whole,
        [ACCEPT_DAMAGE] = summary_read,
        [TRUST_INDEX] = summary_read_indexed,
    };
    const char *path = asked->operands.items[0];
    recording opened;
    rp_error error;
    if (!(policy == REFUSE_DAMAGE ? recording_open : recording_open_damaged)(&opened, path, &error))
        return refuse(asked, &error);

    summary found;
    const bool read = readers[policy](&found, &opened, &error);
    const rp_status status = read ? use(asked, &opened, &found) : refuse(asked, &error);
    summary_clear(&found);
    recording_close(&opened);
    return status;
}

json_t *outline_json(const recording *opened, const summary *found)
{
    const header *head = &opened->header;
    char date[DATE_TEXT_SIZE];
    // clang-format off
    return json_pack("{so so so so so ss sI sI ss? sb so?}",
                     "file", text_to_json(opened->medium.path),
                     "engine", text_to_json(head->engine),
                     "name", text_to_json(head->name),
                     "author", text_to_json(head->author),
                     "notes", text_to_json(head->notes),
                     "date", text_date(date, head->conditions.date),
                     "iterations", (json_int_t)found->iterations,
                     "duration_ms", (json_int_t)(found->duration_us / US_PER_MS),
                     "end", found->has_end ? end_kind_name(found->end) : NULL,
                     "complete", found->complete,
                     "error", found->complete ? NULL : text_to_json(found->damage.message));
    // clang-format on
}

json_t *unreadable_json(const char *path, const rp_error *error)
{
    return json_pack("{so sb so}", "file", text_to_json(path), "complete", false, "error",
                     text_to_json(error->message));
}
