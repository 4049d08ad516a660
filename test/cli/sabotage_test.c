/* Fails each allocation, write and rename of a command in turn. The linker routes the project's
 * calls of those functions here. A command must then fail and leave the old file whole, or else
 * succeed with the right one. */
#include "cli/parse.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/text.h"
#include "common/units.h"

#include <errno.h>
#include <glob.h>
#include <greatest.h>
#include <jansson.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Counts down in the command's processes; the call that brings it to 0 fails. */
static _Atomic long *fuse;
static bool armed;

static bool blows(int cause)
{
    if (!armed || --*fuse != 0)
        return false;
    errno = cause;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names
#define SABOTAGED(type, name, parameters, arguments, cause, failure)                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return blows(cause) ? failure : __real_##name arguments;                                   \
    }

// clang-format off
SABOTAGED(void *, malloc, (size_t size), (size), ENOMEM, NULL)
SABOTAGED(void *, calloc, (size_t count, size_t size), (count, size), ENOMEM, NULL)
SABOTAGED(void *, reallocarray, (void *old, size_t count, size_t size), (old, count, size), ENOMEM, NULL)
SABOTAGED(char *, strdup, (const char *text), (text), ENOMEM, NULL)
SABOTAGED(int, vasprintf, (char **out, const char *format, va_list list), (out, format, list), ENOMEM, -1)
SABOTAGED(ssize_t, write, (int file, const void *data, size_t size), (file, data, size), ENOSPC, -1)
SABOTAGED(int, fsync, (int file), (file), EIO, -1)
SABOTAGED(int, rename, (const char *from, const char *to), (from, to), EACCES, -1)
// clang-format on
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

static void run_in_child(const char *words, bool sabotaged)
{
    char line[PATH_SIZE];
    char *argv[32] = {0};
    int argc = 0;
    text_format(line, sizeof line, "reprise %s", words);
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        argv[argc++] = strcmp(word, "PROBE") == 0 ? getenv("PROBE") : word;
    if (!freopen("output", "w", stderr) || dup2(fileno(stderr), STDOUT_FILENO) < 0)
        abort();

    request asked = {0};
    const command *chosen;
    rp_error error;
    optind = 0; /* makes getopt start afresh */
    json_set_alloc_funcs(malloc, free);
    armed = sabotaged;
    const rp_status status = parse_command_line(argc, argv, &asked, &chosen, &error)
                                 ? chosen->run(&asked)
                                 : error.status;
    fflush(NULL);
    _exit((int)status); /* a leak check at each exit would take minutes */
}

/* The exit status; -1 after a crash. */
static int run(const char *line, bool sabotaged)
{
    fflush(NULL);
    if (fork() == 0)
        run_in_child(line, sabotaged);
    int status;
    if (wait(&status) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > RP_BAD_FILE)
        return -1;
    return WEXITSTATUS(status);
}

static bool holds(const char *path, const buffer *expected)
{
    static buffer found;
    rp_error error;
    return os_read_file(path, MIB, &found, &error) && found.size == expected->size &&
           memcmp(found.data, expected->data, found.size) == 0;
}

static bool has_drafts(void)
{
    glob_t found;
    const bool any = glob(".reprise-*", 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

TEST prepare(buffer *original)
{
    static const char script[] = "reprise 1\nengine probe\nname \"A name\"\nset step 2\n"
                                 "save score.sav \"not a save\"\n"
                                 "0 key down L\n1 mark here\n1 expect frames == 2\n2 key down S\n";
    rp_error error;
    ASSERT(os_write_file("a.rps", (rp_bytes){(const uint8_t *)script, strlen(script)}, &error));
    setenv("PROBE_FAULT", "pixel@1", true); /* which gives `update` something to accept */
    ASSERT_EQ(0, run("build a.rps -o a.rpr --plugin PROBE", false));
    unsetenv("PROBE_FAULT");
    ASSERT(os_read_file("a.rpr", MIB, original, &error));
    PASS();
}

TEST survives_each_failure(const char *line)
{
    static buffer original, wanted;
    static char message[PATH_SIZE];
    rp_error error;
    CHECK_CALL(prepare(&original));
    ASSERT_EQ(0, run(line, false));
    ASSERT(os_read_file("a.rpr", MIB, &wanted, &error) && !holds("a.rpr", &original));

    long failures = 0;
    *fuse = 0;
    for (long call = 1; *fuse <= 0; call++) {
        if (!holds("a.rpr", &original))
            ASSERT(os_write_file("a.rpr", buffer_bytes(&original), &error));
        *fuse = call;
        const int status = run(line, true);
        text_format(message, sizeof message, "%s: call %ld, status %d", line, call, status);
        ASSERTm(message, status >= 0 && !has_drafts());
        ASSERTm(message, holds("a.rpr", status == 0 ? &wanted : &original));
        failures += status != 0;
    }
    ASSERT(failures >= 10);
    PASS();
}

TEST edit_survives_each_failure(void)
{
    return survives_each_failure("edit a.rpr --name other --expect 2\tframes\t>\t0");
}

TEST strip_survives_each_failure(void)
{
    return survives_each_failure("strip a.rpr -o a.rpr");
}

TEST dump_survives_each_failure(void)
{
    return survives_each_failure("dump a.rps -o a.rpr");
}

TEST repair_survives_each_failure(void)
{
    return survives_each_failure("repair a.rps -o a.rpr");
}

TEST build_survives_each_failure(void)
{
    return survives_each_failure("build a.rps -o a.rpr --plugin PROBE");
}

TEST update_survives_each_failure(void)
{
    return survives_each_failure("update a.rpr --plugin PROBE");
}

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    rp_error error;
    fuse = os_map(os_shared_memory(sizeof *fuse, &error), sizeof *fuse);
    GREATEST_MAIN_BEGIN();
    RUN_TEST(edit_survives_each_failure);
    RUN_TEST(strip_survives_each_failure);
    RUN_TEST(dump_survives_each_failure);
    RUN_TEST(repair_survives_each_failure);
    RUN_TEST(build_survives_each_failure);
    RUN_TEST(update_survives_each_failure);
    GREATEST_MAIN_END();
}
