/* `drop-input last-click|all FILE`: writes a recording to standard output, without its last mouse
 * click or without all that the player did. Its checks stay, which no command of Reprise's would
 * allow. */
#include "recorder/format/input_block.h"
#include "recorder/format/writer.h"
#include "recorder/recording.h"

#include <stdint.h>
#include <string.h>
#include <unistd.h>

#define ALL_INPUT SIZE_MAX /* in place of a click's number */

static bool is_dropped(rp_event_type type, size_t click, size_t dropped)
{
    if (dropped == ALL_INPUT)
        return type >= RP_EVENT_KEY_DOWN && type <= RP_EVENT_PAD_AXIS;
    return click == dropped && (type == RP_EVENT_MOUSE_DOWN || type == RP_EVENT_MOUSE_UP);
}

/* Leaves out the click of that number, from 1, and counts them all. */
static void drop_from(input_block *block, size_t dropped, size_t *click_count)
{
    size_t kept = 0;
    for (size_t i = 0; i < block->entries.count; i++) {
        const rp_event_type type = block->entries.items[i].event.type;
        *click_count += type == RP_EVENT_MOUSE_DOWN;
        if (!is_dropped(type, *click_count, dropped))
            block->entries.items[kept++] = block->entries.items[i];
    }
    block->entries.count = kept;
}

/* Returns the number of clicks. */
static size_t copy(const recording *from, writer *out, size_t dropped)
{
    reader *in = reader_new(&from->medium);
    input_block block = {0};
    buffer encoded = {0};
    size_t click_count = 0;
    record found;
    rp_bytes payload;
    rp_error error;
    while (in && reader_next(in, &found, &error) == READ_RECORD) {
        if (found.type == RECORD_INPUT && reader_payload(in, &found, &payload, &error) &&
            input_block_decode(&block, payload, found.iteration)) {
            drop_from(&block, dropped, &click_count);
            buffer_rewind(&encoded);
            input_block_encode(&block, &encoded);
            writer_put(out, RECORD_INPUT, found.iteration, &encoded, PACK_FAST);
        } else {
            writer_copy(out, &found);
        }
    }
    writer_finish(out);
    writer_free(out);
    buffer_clear(&encoded);
    input_block_clear(&block);
    reader_free(in);
    return click_count;
}

int main(int argc, char **argv)
{
    recording opened;
    rp_error error;
    if (argc != 3 || !recording_open(&opened, argv[2], &error))
        return RP_BAD_FILE;
    buffer unused = {0};
    const size_t dropped =
        strcmp(argv[1], "all") == 0 ? ALL_INPUT : copy(&opened, writer_to_memory(&unused), 0);
    copy(&opened, writer_to_file(STDOUT_FILENO), dropped);
    buffer_clear(&unused);
    recording_close(&opened);
    return dropped > 0 ? RP_OK : RP_FAILED;
}
