/* Speaks Rocket's protocol: after a greeting, each message is a command and big-endian words. */
#include "engines/demo/rocket.h"

#include "engines/demo/host.h"

#include <string.h>

enum { SET_KEY, DELETE_KEY, GET_TRACK, SET_ROW, PAUSE, SAVE_TRACKS, COMMAND_COUNT };
enum { WORD_SIZE = 4, GREETING_PATIENCE_MS = 10000, MAX_READS_PER_FRAME = 20000 };

/* With the command's byte. An editor never sends GET_TRACK. */
static const size_t message_sizes[COMMAND_COUNT] = {
    [SET_KEY] = 14, [DELETE_KEY] = 9, [SET_ROW] = 5, [PAUSE] = 2, [SAVE_TRACKS] = 1};

static bool send_command(const rocket *editor, uint8_t command, uint32_t word)
{
    const uint8_t bytes[] = {command, (uint8_t)(word >> 24), (uint8_t)(word >> 16),
                             (uint8_t)(word >> 8), (uint8_t)word};
    return host_send(editor->connection, bytes, sizeof bytes);
}

static bool greet(const rocket *editor)
{
    static const char greeting[] = "hello, synctracker!";
    if (!host_send(editor->connection, greeting, strlen(greeting)))
        return false;
    for (const char *expected = "hello, demo!"; *expected; expected++) {
        char answered;
        if (host_receive(editor->connection, &answered, 1, GREETING_PATIENCE_MS) != 1 ||
            answered != *expected)
            return false;
    }
    return true;
}

bool rocket_open(rocket *editor, rp_system *system, production *data, uint16_t port)
{
    *editor = (rocket){system, data, .row = UINT32_MAX};
    const int cause = host_connect(port, &editor->connection);
    editor->connected = cause == 0;
    if (!editor->connected) {
        rp_fail(system, RP_BAD_FILE, "no Rocket editor at 127.0.0.1:%d: %s", port, strerror(cause));
        return false;
    }
    if (!greet(editor)) {
        rp_fail(system, RP_BAD_FILE, "127.0.0.1:%d does not answer as a Rocket editor does", port);
        return false;
    }
    /* If the editor leaves meanwhile, rocket_listen() finds out. */
    for (int32_t i = 0; i < PARAMETER_COUNT; i++) {
        char name[PARAMETER_NAME_SIZE];
        const size_t length = strlen(parameter_name(name, i));
        sync_track_clear(&data->tracks[i]);
        if (send_command(editor, GET_TRACK, (uint32_t)length))
            host_send(editor->connection, name, length);
    }
    return true;
}

void rocket_close(rocket *editor)
{
    if (editor->connected)
        host_disconnect(editor->connection);
    editor->connected = false;
}

static uint32_t word_at(const rocket *editor, size_t index)
{
    const uint8_t *bytes = editor->message + 1 + index * WORD_SIZE;
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* This and the next two return NULL, or what is wrong. */
static const char *change_key(rocket *editor)
{
    if (word_at(editor, 0) >= PARAMETER_COUNT)
        return "a key is for a track that was not asked for";
    sync_track *track = &editor->data->tracks[word_at(editor, 0)];
    if (editor->message[0] == SET_KEY)
        return sync_track_set(track, (sync_key){word_at(editor, 1), word_at(editor, 2),
                                                editor->message[1 + 3 * WORD_SIZE]});
    sync_track_delete(track, word_at(editor, 1));
    return NULL;
}

static const char *obey(rocket *editor, rocket_wishes *wishes)
{
    switch (editor->message[0]) {
    case SET_ROW:
        wishes->jump = true;
        wishes->row = editor->row = word_at(editor, 0);
        return NULL;
    case PAUSE:
        wishes->paused = editor->message[1] != 0;
        return NULL;
    case SAVE_TRACKS:
        production_save_tracks(editor->data, editor->system);
        return NULL;
    default:
        return change_key(editor);
    }
}

static const char *take_bytes(rocket *editor, size_t count, rocket_wishes *wishes)
{
    const uint8_t command = editor->message[0];
    if (command >= COMMAND_COUNT || message_sizes[command] == 0)
        return "the command is unknown";
    editor->received += count;
    if (editor->received < message_sizes[command])
        return NULL;
    editor->received = 0;
    return obey(editor, wishes);
}

void rocket_listen(rocket *editor, rocket_wishes *wishes)
{
    for (int32_t reads = 0; editor->connected && reads < MAX_READS_PER_FRAME; reads++) {
        const size_t size = editor->received ? message_sizes[editor->message[0]] : 1;
        const int32_t count = host_receive(editor->connection, editor->message + editor->received,
                                           size - editor->received, 0);
        if (count == 0)
            return;
        const char *problem = count > 0 ? take_bytes(editor, (size_t)count, wishes) : NULL;
        if (count < 0 && editor->received > 0)
            problem = "the connection ended in the middle of it";
        if (problem)
            rp_fail(editor->system, RP_BAD_FILE, "the Rocket editor sent a bad message (%d): %s",
                    editor->message[0], problem);
        if (problem || count < 0) {
            rocket_close(editor);
            wishes->paused = false;
        }
    }
}

void rocket_report_row(rocket *editor, uint32_t row)
{
    if (editor->connected && row != editor->row)
        send_command(editor, SET_ROW, row);
    editor->row = row;
}
