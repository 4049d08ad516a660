/* The parts of the game that use files, and those that keep it from being copied. */
#include "test/runner/checkpoints/game.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SLOT_COUNT = 5, MAPPED_SIZE = 4096, HELPER_PERIOD = 25 };

static const char *in_home(const char *name)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", getenv("HOME"), name);
    return path;
}

static void note_file(const char *path)
{
    struct stat status = {0};
    note((uint64_t)stat(path, &status));
    note((uint64_t)status.st_size + status.st_mode);
    note((uint64_t)status.st_mtim.tv_sec + (uint64_t)status.st_mtim.tv_nsec);
    FILE *file = fopen(path, "r");
    for (int byte; file && (byte = getc(file)) != EOF;)
        note((uint64_t)byte);
    if (file)
        fclose(file);
}

static void note_byte(int descriptor)
{
    uint8_t byte = 0;
    note((uint64_t)read(descriptor, &byte, 1));
    note(byte);
}

/* ---- Saves that are closed again, in the home and beside the game ---- */

static void save(const char *path)
{
    FILE *file = fopen(path, "a");
    require(file);
    fprintf(file, "%x", noted());
    fclose(file);
}

static void change_saves(uint32_t frame)
{
    char name[sizeof "slot0"];
    snprintf(name, sizeof name, "slot%u", noted() % SLOT_COUNT);
    note_file(in_home(name));
    note_file("scores");
    if (frame % 3 == 0)
        save(in_home(name));
    else if (frame % 7 == 0)
        unlink(in_home(name));
    else if (frame % 5 == 0)
        save("scores");
}

/* ---- Files that stay open ---- */

static int journal, twin, reader, program;
static FILE *buffered, *unnamed;
static uint8_t *mapped;
static ino_t journal_inode;

static void open_files(void)
{
    struct stat status;
    require(mkdir(in_home("folder"), S_IRWXU) == 0 && chdir(in_home("folder")) == 0);
    require((journal = open("journal", O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR)) >= 0);
    require((twin = dup(journal)) >= 0 && (reader = open("journal", O_RDONLY)) >= 0);
    require(fstat(journal, &status) == 0 && symlink("journal", "link") == 0);
    journal_inode = status.st_ino;
    require((program = open("/proc/self/exe", O_RDONLY)) >= 0);
    require((buffered = fopen("buffered", "w")) && (unnamed = tmpfile()));

    const int table = open("table", O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    require(ftruncate(table, MAPPED_SIZE) == 0);
    mapped = mmap(NULL, MAPPED_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, table, 0);
    require(mapped != MAP_FAILED && close(table) == 0);
}

static void use_open_files(uint32_t frame)
{
    struct stat status;
    const uint32_t value = noted();
    uint32_t earlier = 0;
    require(write(frame % 2 ? journal : twin, &value, 2) == 2);
    note_byte(reader);
    note_byte(program);
    note_file("link");
    require(stat("journal", &status) == 0 && status.st_ino == journal_inode);
    require(fcntl(journal, F_GETFD) == 0);

    fprintf(buffered, "%200x", value);
    require(stat("buffered", &status) == 0);
    note((uint64_t)status.st_size);
    require(write(fileno(unnamed), &value, sizeof value) == sizeof value);
    require(pread(fileno(unnamed), &earlier, sizeof earlier, frame / 2) == sizeof earlier);
    require(fstat(fileno(unnamed), &status) == 0);
    note(earlier + (uint64_t)status.st_size);

    mapped[value % 16]++;
    const int table = open("table", O_RDONLY);
    for (int i = 0; i < 16; i++)
        note_byte(table);
    close(table);
}

static void run_helper(uint32_t frame)
{
    if (frame % HELPER_PERIOD == 0)
        require(system("echo once more >>helped") == 0); // NOLINT(cert-env33-c)
    note_file("helped");
}

/* ---- What cannot be copied ---- */

static int ends[2];

static void open_sockets(void)
{
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && write(ends[1], "ab", 2) == 2);
}

static void pass_byte(uint32_t frame)
{
    require(write(ends[1], &frame, 1) == 1);
    note_byte(ends[0]);
}

static void share_memory(void)
{
    mapped = mmap(NULL, MAPPED_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

static void count_in_memory(uint32_t frame)
{
    (void)frame;
    note(++*mapped);
}

static void start_child(void)
{
    if (fork() == 0)
        _exit(0);
}

static void watch_home(void)
{
    require(inotify_add_watch(inotify_init(), getenv("HOME"), IN_CREATE) >= 0);
}

static void link_save(void)
{
    save(in_home("first"));
    require(chdir(in_home("")) == 0 && link("first", "second") == 0);
}

/* ---- What a copy gets wrong: the real id of its process ---- */

static long first_id;

static void note_real_id(void)
{
    first_id = syscall(SYS_getpid);
}

static void insist_on_real_id(uint32_t frame)
{
    (void)frame;
    require(syscall(SYS_getpid) == first_id);
}

static void show_real_id(uint32_t frame)
{
    (void)frame;
    if (syscall(SYS_getpid) != first_id)
        freeze_picture();
}

static void wait_for_helper_in_copy(uint32_t frame)
{
    (void)frame;
    if (syscall(SYS_getpid) == first_id)
        return;
    if (fork() == 0)
        prctl(PR_SET_NAME, "left-helper");
    for (;;)
        syscall(SYS_ppoll, NULL, 0, NULL, NULL, 0);
}

/* ---- Memory that each copy needs for itself ---- */

static void fill_memory(uint32_t frame)
{
    static uint8_t memory[16 << 20];
    memset(memory, (int)frame + 1, sizeof memory);
    note(memory[noted() % sizeof memory]);
}

static void fill_unnamed(void)
{
    static const char block[1 << 20] = {1};
    require((unnamed = tmpfile()) != NULL);
    for (int i = 0; i < 96; i++)
        require(write(fileno(unnamed), block, sizeof block) == sizeof block);
}

const part file_parts[] = {
    {"saves", NULL, change_saves},
    {"open-files", open_files, use_open_files},
    {"helper", NULL, run_helper},
    {"sockets", open_sockets, pass_byte},
    {"shared-memory", share_memory, count_in_memory},
    {"child", start_child, NULL},
    {"watches", watch_home, NULL},
    {"hard-link", link_save, NULL},
    {"crashes-in-copy", note_real_id, insist_on_real_id},
    {"freezes-in-copy", note_real_id, show_real_id},
    {"large-unnamed", fill_unnamed, NULL},
    {"helper-in-copy", note_real_id, wait_for_helper_in_copy},
    {"memory", NULL, fill_memory},
    {0},
};
