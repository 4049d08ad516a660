/* Moves the new source to the run's position, and keeps only what holds for it too. */
#include "recorder/session/source_change.h"

#include "common/events.h"
#include "common/hash.h"
#include "recorder/format/search.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool is_same_file(const medium *first, const medium *second)
{
    struct stat one, other;
    return fstat(first->descriptor, &one) == 0 && fstat(second->descriptor, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino && first->size == second->size;
}

/* The sum over all blocks is the same wherever they are cut. */
static uint64_t hash_block(source *from, uint64_t end)
{
    const check_block *checks = &from->checks;
    uint64_t sum = 0;
    for (uint64_t i = 0; i < checks->count && checks->first + i < end; i++) {
        const pixel_check *pixels = source_pixel_check(from, checks->first + i);
        uint64_t hash = pixels ? pixels->hash : 0;
        for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
            if (checks->channels & CHANNEL_BIT(number))
                hash = hash_pair(hash + number, checks->fingerprints[number][i]);
        }
        sum += hash_pair(hash, checks->first + i);
    }
    for (size_t i = 0; i < from->notes.count; i++) {
        const source_note *note = &from->notes.items[i];
        const rp_bytes payload = source_note_payload(from, note);
        if (note->type == RECORD_EXPECT && note->iteration < end)
            sum += hash_pair(XXH3_64bits(payload.data, payload.size), note->iteration);
    }
    return sum;
}

/* Of all that judges the iterations before `end`. False where they cannot be read. */
static bool hash_checks(const recording *hashed, uint64_t end, uint64_t *sum)
{
    source *from = calloc(1, sizeof *from);
    if (!from)
        return false;
    bool is_read = source_open(from, hashed);
    for (*sum = 0; is_read && from->input.first < end;) {
        is_read = !from->exhausted;
        *sum += hash_block(from, end);
        source_end_iteration(from, source_length(from));
    }
    source_clear(from);
    free(from);
    return is_read;
}

/* The history of a run without checks covers its expectations. */
static bool has_same_checks(const playback *self, const recording *old, bool had_checks)
{
    uint64_t before, now;
    if (had_checks != self->source.has_checks)
        return false;
    return !had_checks || is_same_file(&old->medium, &self->replayed->medium) ||
           (hash_checks(old, self->position, &before) &&
            hash_checks(self->replayed, self->position, &now) && before == now);
}

static void start_verdict_anew(playback *self)
{
    verdict *judged = self->judged;
    const screen_findings screen = {judged->screen.is_drawn_by_library,
                                    .needs_pixel_checks = judged->screen.needs_pixel_checks};
    char circumstances[sizeof judged->circumstances];
    memcpy(circumstances, judged->circumstances, sizeof circumstances);
    *judged = (verdict){
        .iterations = judged->iterations, .checked_from = judged->iterations, .screen = screen};
    memcpy(judged->circumstances, circumstances, sizeof circumstances);
    self->source.wants_keyframes = false;
    self->checker.differed = SAMPLED_CHANNELS;
}

static void schedule_first_events_anew(playback *self)
{
    source *from = &self->source;
    event_queue *waiting = &self->system->events.waiting;
    waiting->list.count = waiting->head;
    source_begin_iteration(from, 0);
    for (size_t i = 0; i < from->end_entry; i++) {
        const input_entry *entry = &from->input.entries.items[i];
        if (entry->lag_ms == 0)
            events_schedule(self->system, &entry->event, entry->offset_us);
    }
}

static void find_checked_fields(playback *self, reader *in)
{
    record found;
    rp_bytes names;
    rp_error error;
    if (self->source.has_checks && self->sampled->state.table.count > 0 &&
        search_record(in, &self->replayed->medium, RECORD_CHECKED_FIELDS, self->position - 1,
                      &found) &&
        reader_payload(in, &found, &names, &error))
        playback_set_fields(self, names);
}

static bool move_to_position(playback *self)
{
    if (self->position == 0) {
        schedule_first_events_anew(self);
        return true;
    }
    reader *in = reader_new(&self->replayed->medium);
    record before;
    if (!in)
        return false;
    if (self->position >= source_length(&self->source) &&
        search_record(in, &self->replayed->medium, RECORD_INPUT, self->position, &before))
        source_jump(&self->source,
                    &(record){.iteration = before.iteration, .offset = before.offset + 1});
    source_skip_to(&self->source, self->position);
    find_checked_fields(self, in);
    reader_free(in);
    return true;
}

/* What the checker's digests depend on, besides the game. */
typedef struct digest_basis {
    uint64_t first;
    int64_t moved_by;
    uint32_t channels;
} digest_basis;

static digest_basis basis_of(const check_block *checks)
{
    const bool has_digests = checks->count > 0 && !checks->lacks_digests;
    return (digest_basis){checks->first, checks->moved_by, has_digests ? checks->channels : 0};
}

bool playback_change_source(playback *self, const recording *from, const run_options *options)
{
    const recording *old = self->system->replaying ? self->replayed : NULL;
    const bool had_checks = self->source.has_checks;
    const bool wants_keyframes = self->source.wants_keyframes;
    const digest_basis before = basis_of(&self->source.checks);
    source_clear(&self->source);
    file_finder_clear(&self->files);
    self->source = (source){.wants_keyframes = wants_keyframes};
    self->files = (file_finder){0};
    self->replayed = from;
    self->options = options;
    self->position = self->system->iteration;
    if (!source_open(&self->source, from) || !move_to_position(self) || self->source.exhausted)
        return false;

    const digest_basis now = basis_of(&self->source.checks);
    if (now.first != before.first || now.moved_by != before.moved_by ||
        now.channels != before.channels)
        self->checker.differed = SAMPLED_CHANNELS;
    if (self->position > 0 && !(old && has_same_checks(self, old, had_checks)))
        start_verdict_anew(self);
    return true;
}
