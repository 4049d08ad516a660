/* Chooses the file that a core takes, and unpacks it into memory or the scratch folder. */
#include "engines/libretro/archive.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <zip.h>

enum { MAX_MEMBERS = 4096, MAX_UNPACKED_MIB = 1024, MIB_SHIFT = 20, NAME_LIST_SIZE = 400 };

typedef struct archive {
    rp_system *system;
    const char *path;
    zip_t *zip;
    zip_uint64_t count;
} archive;

/* The extensions are a core's: "smc|sfc". */
static bool has_extension(const char *name, const char *extensions)
{
    const char *dot = strrchr(name, '.');
    for (size_t size; dot && *extensions; extensions += size + (extensions[size] == '|')) {
        size = strcspn(extensions, "|");
        if (size == strlen(dot + 1) && strncasecmp(dot + 1, extensions, size) == 0)
            return true;
    }
    return false;
}

static bool fail(const archive *self, const char *name, const char *cause)
{
    rp_fail(self->system, RP_BAD_FILE, "%s: cannot unpack %s: %s", self->path, name, cause);
    return false;
}

static const char *name_of(const archive *self, zip_uint64_t index)
{
    const char *name = zip_get_name(self->zip, index, 0);
    return name ? name : "";
}

/* That leaves out folders, and the notes that macOS adds under each file's name. */
static bool is_plain_file(const char *name)
{
    return *basename(name) && *basename(name) != '.';
}

static bool open_archive(archive *self, rp_bytes bytes)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.size, false, &error);
    self->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (self->zip) {
        self->count = (zip_uint64_t)zip_get_num_entries(self->zip, 0);
    } else {
        zip_source_free(source);
        fail(self, "it", zip_error_strerror(&error));
    }
    zip_error_fini(&error);
    return self->zip != NULL;
}

/* No member is read past the size that it claims, so the claims are enough to go by. */
static bool is_within_limits(const archive *self)
{
    zip_uint64_t room = (zip_uint64_t)MAX_UNPACKED_MIB << MIB_SHIFT;
    bool fits = self->count <= MAX_MEMBERS;
    for (zip_uint64_t i = 0; fits && i < self->count; i++) {
        zip_stat_t member;
        fits = zip_stat_index(self->zip, i, 0, &member) == 0 && member.size <= room;
        room -= fits ? member.size : 0;
    }
    if (!fits)
        rp_fail(self->system, RP_BAD_FILE,
                "%s: the archive is too large; expected at most %d files, of %d MiB in all",
                self->path, MAX_MEMBERS, MAX_UNPACKED_MIB);
    return fits;
}

/* The files that may be the game. */
typedef struct candidates {
    size_t count;
    zip_uint64_t last;
    char names[NAME_LIST_SIZE];
} candidates;

static candidates find_candidates(const archive *self, const char *wanted, const char *extensions)
{
    candidates found = {0};
    for (zip_uint64_t i = 0; i < self->count; i++) {
        const char *name = name_of(self, i);
        if (!is_plain_file(name) ||
            (*wanted ? strcmp(name, wanted) != 0 : *extensions && !has_extension(name, extensions)))
            continue;
        const size_t used = strlen(found.names);
        snprintf(found.names + used, sizeof found.names - used, "%s%s", used ? ", " : "", name);
        found.last = i;
        found.count++;
    }
    return found;
}

/* Asking for a byte more has the library reach the end, where it compares the checksum. */
static bool read_member(const archive *self, zip_uint64_t index, unpacked_game *out)
{
    const char *name = name_of(self, index);
    zip_stat_t member;
    zip_file_t *file = zip_stat_index(self->zip, index, 0, &member) == 0
                           ? zip_fopen_index(self->zip, index, 0)
                           : NULL;
    if (!file)
        return fail(self, name, zip_strerror(self->zip));

    out->size = (size_t)member.size;
    out->data = calloc(out->size + 1, 1);
    const bool is_whole = out->data &&
                          zip_fread(file, out->data, out->size) == (zip_int64_t)out->size &&
                          zip_fread(file, &(uint8_t){0}, 1) == 0;
    if (!out->data)
        fail(self, name, "out of memory");
    else if (!is_whole)
        fail(self, name,
             zip_error_code_zip(zip_file_get_error(file)) == ZIP_ER_OK
                 ? "it has another size than the archive says"
                 : zip_file_strerror(file));
    zip_fclose(file);
    return is_whole;
}

static bool write_file(const char *path, const unpacked_game *member)
{
    FILE *file = fopen(path, "wxe");
    if (!file)
        return false;
    const bool is_written = fwrite(member->data, 1, member->size, file) == member->size;
    return fclose(file) == 0 && is_written;
}

/* A file that is there stays: it is a namesake, or the core is being started again beside itself.
 */
static bool unpack_to_folder(const archive *self, zip_uint64_t index, const char *folder,
                             char path[PATH_MAX])
{
    const char *name = name_of(self, index);
    if (snprintf(path, PATH_MAX, "%s/%s", folder, basename(name)) >= PATH_MAX)
        return fail(self, name, strerror(ENAMETOOLONG));
    if (!is_plain_file(name) || access(path, F_OK) == 0)
        return true;
    unpacked_game member = {0};
    const bool is_done = read_member(self, index, &member) &&
                         (write_file(path, &member) || fail(self, name, strerror(errno)));
    free(member.data);
    return is_done;
}

static bool are_in_one_folder(const char *first, const char *second)
{
    const size_t size = (size_t)(basename(first) - first);
    return (size_t)(basename(second) - second) == size && strncmp(first, second, size) == 0;
}

/* The game may name the files beside it, as a cue sheet does. */
static bool unpack_with_neighbours(const archive *self, zip_uint64_t index, unpacked_game *game)
{
    const char *folder = rp_scratch_folder(self->system);
    bool is_done = folder && unpack_to_folder(self, index, folder, game->path);
    for (zip_uint64_t i = 0; is_done && i < self->count; i++) {
        char path[PATH_MAX];
        if (are_in_one_folder(name_of(self, index), name_of(self, i)))
            is_done = unpack_to_folder(self, i, folder, path);
    }
    return is_done;
}

static bool unpack(const archive *self, zip_uint64_t index, bool needs_path, unpacked_game *game)
{
    const char *name = name_of(self, index);
    snprintf(game->name, sizeof game->name, "%s", basename(name));
    if (needs_path)
        return unpack_with_neighbours(self, index, game);
    snprintf(game->path, sizeof game->path, "%s#%s", self->path, name); /* as RetroArch has it */
    return read_member(self, index, game);
}

static bool choose_and_unpack(const archive *self, const struct retro_system_info *core,
                              unpacked_game *game)
{
    const char *wanted = rp_setting(self->system, "member", "");
    const char *extensions = core->valid_extensions ? core->valid_extensions : "";
    const candidates found = find_candidates(self, wanted, extensions);
    if (found.count == 1 || (found.count > 1 && *wanted))
        return unpack(self, found.last, core->need_fullpath, game);
    if (*wanted)
        rp_fail(self->system, RP_BAD_USAGE, "%s: the archive has no file named %s", self->path,
                wanted);
    else if (has_extension(self->path, extensions))
        return true; /* the whole archive is the game, as with arcade machines */
    else if (found.count == 0)
        rp_fail(self->system, RP_BAD_FILE,
                "%s: the archive has no file that the core takes (it takes %s)", self->path,
                *extensions ? extensions : "any");
    else
        rp_fail(self->system, RP_BAD_USAGE,
                "%s: the archive has %zu files that the core takes; choose one with "
                "--set member=NAME (%s)",
                self->path, found.count, found.names);
    return false;
}

bool archive_unpack(unpacked_game *game, rp_system *system, const struct retro_system_info *core)
{
    archive opened = {system, .path = rp_game_path(system)};
    if (!opened.path || core->block_extract || !has_extension(opened.path, "zip"))
        return true;
    const rp_bytes bytes = rp_game_data(system, NULL);
    if (!bytes.data || !open_archive(&opened, bytes))
        return false;
    const bool is_done = is_within_limits(&opened) && choose_and_unpack(&opened, core, game);
    zip_discard(opened.zip);
    return is_done;
}
