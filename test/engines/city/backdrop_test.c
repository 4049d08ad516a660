/* The scrolling screen, against pictures of whole blocks. */
#include "engines/city/backdrop.h"
#include "engines/city/paint.h"
#include "engines/city/scenery.h"

#include <greatest.h>
#include <string.h>

/* The camera stays over a corner of the island, where it sees these blocks, from -1 on. */
enum { BLOCKS_SEEN = 4, SIDE = BLOCKS_SEEN * BLOCK_SIZE, FARTHEST = 2 * BLOCK_SIZE };

static island land;
static backdrop scene;
static uint32_t corner[SIDE][SIDE];

static void build_island(uint64_t seed)
{
    static uint32_t pixels[BLOCK_SIZE][BLOCK_SIZE];
    const surface picture = {(uint32_t *)pixels, BLOCK_SIZE, BLOCK_SIZE, NULL};
    for (size_t map = 0; map < MAP_COUNT; map++)
        land.seeds[map] = seed + map;
    island_build(&land);
    for (size_t row = 0; row < BLOCKS_SEEN; row++) {
        for (size_t column = 0; column < BLOCKS_SEEN; column++) {
            scenery_paint_streets(&picture);
            scenery_paint_block(&picture, &land, (int32_t)column - 1, (int32_t)row - 1);
            for (size_t y = 0; y < BLOCK_SIZE; y++)
                memcpy(&corner[row * BLOCK_SIZE + y][column * BLOCK_SIZE], pixels[y],
                       sizeof pixels[y]);
        }
    }
}

static bool shows_only_scenery(const surface *screen, vector camera)
{
    const int32_t left = BLOCK_SIZE + pixel_of(camera.x) - SCREEN_WIDTH / 2;
    const int32_t top = BLOCK_SIZE + pixel_of(camera.y) - SCREEN_HEIGHT / 2;
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        if (memcmp(surface_row(screen, y), &corner[top + y][left], sizeof(uint32_t[SCREEN_WIDTH])))
            return false;
    }
    return true;
}

static void paint_over(const surface *screen, uint64_t *dice, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = roll(dice, SCREEN_WIDTH + 20) - 20;
        const int32_t y = roll(dice, SCREEN_HEIGHT + 20) - 20;
        paint_box(screen, (rectangle){x, y, 1 + roll(dice, 40), 20}, 0xff00ff);
    }
}

TEST the_screen_is_clean_after_any_move_any_painting_and_a_new_island(void)
{
    enum { FRAMES = 300 };
    static const int32_t longest_moves[] = {0, 1, 3, 12, 12, 100, 2 * FARTHEST};
    uint64_t dice = 1;
    vector camera = {0};
    backdrop_prepare(&scene);
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        if (frame % (FRAMES / 2) == 0)
            build_island((uint64_t)frame);
        const fixed longest = WHOLE(longest_moves[frame % (int32_t)COUNT_OF(longest_moves)]);
        camera.x += roll(&dice, 2 * longest + 1) - longest;
        camera.y += roll(&dice, 2 * longest + 1) - longest;
        camera = vector_clamp(camera, WHOLE(-LOT_OFFSET), WHOLE(FARTHEST));
        const surface screen = backdrop_show(&scene, &land, camera);
        ASSERT(shows_only_scenery(&screen, camera));
        paint_over(&screen, &dice, frame % 10 ? 20 : 2 * MAX_DIRTY_AREAS);
    }
    PASS();
}

SUITE(city_backdrop_suite)
{
    RUN_TEST(the_screen_is_clean_after_any_move_any_painting_and_a_new_island);
}
