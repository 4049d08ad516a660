/* Variables of every kind that C has. With -DREFACTORED they lie elsewhere, and mean the same. */
#include "loop.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>

#ifdef REFACTORED
enum mood { ANGRY = -3, CALM = 7, ASLEEP };
typedef struct player {
    unsigned unused : 5;
    signed tilt : 4;
    char name[24];
    int64_t x;
    struct player *friend;
    enum mood mood;
    unsigned lives : 3;
    double speed;
    short added;
    bool is_alive;
    uintptr_t handle;
    union {
        int number;
        void *pointer;
    } token;
} player_type;
#else
enum mood { CALM, ANGRY, ASLEEP };
typedef struct player {
    bool is_alive;
    int x;
    float speed;
    char name[12];
    enum mood mood;
    unsigned lives : 3;
    signed tilt : 4;
    struct player *friend;
    uintptr_t handle;
    union {
        int number;
        void *pointer;
    } token;
} player_type;
#endif

struct enemy {
    char kind;
    long health;
    short path[3];
};

struct game {
    struct game *next;
    player_type player;
    player_type *boss;
};

player_type player;
struct enemy enemies[4];
struct game *game, *dangling;
player_type *party[3];
uint8_t tiles[2][3];
char board[8];
enum mood moods[2];
const char *title = "Quay";
int g_score, g_level = 1;
const int g_limit = 9;
void *g_handle;
_Thread_local int per_thread;
uint8_t huge[17 << 20];
union {
    float parts[2];
    struct {
        float x, y;
    };
} position;

/* An optimizer splits the first, and keeps the second in one byte. */
static struct {
    int left, right;
} hands;
static int gear = 3;
static int counter;
static int never_read;

struct secret *secret; /* whose type only other.c knows */

struct secret *find_secret(int frame);
int step_other(int frame);

/* Padding, addresses and what follows a NUL are other in every run. */
static void scramble(player_type *whom)
{
    static unsigned noise;
    const char *step = getenv("NOISE");
    noise += step ? (unsigned)strtoul(step, NULL, 10) : 1;
    memset(whom, (int)noise, sizeof *whom);
    strcpy(whom->name, "Ada");
    whom->friend = whom + noise;
    whom->handle = noise;
    whom->token.pointer = whom + noise;
}

static void step_player(player_type *whom, int frame)
{
    scramble(whom);
    whom->is_alive = !has_bug("bool", frame);
    whom->x = 94 + frame + has_bug("x", frame);
    whom->speed = has_bug("float", frame) ? 0.25F : 1.5F;
    whom->mood = has_bug("enum", frame) ? ANGRY : CALM;
    whom->lives = has_bug("bits", frame) ? 2 : 3;
    whom->tilt = has_bug("signed bits", frame) ? -8 : -2;
    if (has_bug("text", frame))
        strcpy(whom->name, "Bob");
}

static void step_pointers(int frame)
{
    static struct game real;
    game = frame < 5 || has_bug("null", frame) ? NULL : &real;
    step_player(&real.player, frame);
    real.boss = frame < 7 ? NULL : &real.player;
    party[2] = &real.player;
    if (frame == 0)
        dangling = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static void step(int frame)
{
    static int calls;
    calls++;
    step_player(&player, frame);
    step_pointers(frame);
    enemies[2].health = 50 - frame;
    enemies[3].path[1] = (short)(has_bug("array", frame) ? -1 : 4);
    tiles[1][2] = has_bug("bytes", frame) ? 200 : 100;
    board[5] = (char)(frame + has_bug("board", frame));
    moods[0] = CALM;
    moods[1] = ASLEEP;
    position.y = (float)frame;
    g_score += 10 + has_bug("score", frame);
    g_handle = &player + frame;
    hands.left += frame;
    hands.right += hands.left;
    if (frame == 12)
        gear = 7;
    counter += 2;
    never_read = frame;
    per_thread++;
    secret = find_secret(frame);
    if (step_other(frame) + hands.right + gear + counter + calls == -1)
        printf("this keeps them all: %p %p %p %p %p", (void *)&game, (void *)enemies, (void *)moods,
               (void *)&g_score, (void *)&g_level);
}

int main(void)
{
    return run_loop(step);
}
