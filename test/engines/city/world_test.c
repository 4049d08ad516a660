/* The island, the crowd and the physics, without a mission. */
#include "engines/city/physics.h"
#include "engines/city/update.h"

#include <greatest.h>
#include <reprise/reprise.h>
#include <string.h>

enum { FRAME_US = 16667, SECOND_US = 1000000 };

static world city;
static rp_system *system_in_use;

/* An island that is the same in every run. */
static void found_city(int32_t population)
{
    char *flags[] = {"test", "--random-seed", "7", NULL};
    rp_error error;
    if (system_in_use)
        rp_close(system_in_use, NULL);
    system_in_use = rp_open(&(rp_setup){RP_SETUP_HEAD, .name = "test"}, &(int){3}, flags, &error);
    for (size_t map = 0; map < MAP_COUNT; map++)
        city.land.seeds[map] = rp_seed(system_in_use, "map");
    island_build(&city.land);
    city.chance = rp_random_source(system_in_use, "crowd");
    world_populate(&city, population);
}

static void run_for(int32_t seconds, uint32_t frame_us, wishes wanted)
{
    for (int64_t left_us = (int64_t)seconds * SECOND_US; left_us > 0; left_us -= frame_us)
        world_update(&city, wanted, frame_us);
}

static actor *take_car_at(int32_t x, int32_t y)
{
    actor *car = world_spawn(&city, CAR, (vector){WHOLE(x), WHOLE(y)});
    city.car = world_number_of(&city, car);
    return car;
}

TEST a_seed_changes_its_own_map_and_no_other(void)
{
    static island before;
    found_city(1);
    before = city.land;
    city.land.seeds[6]++;
    island_build(&city.land);
    for (size_t row = 0; row < BLOCKS_ACROSS; row++) {
        for (size_t column = 0; column < BLOCKS_ACROSS; column++) {
            const bool same = before.blocks[row][column].props[0].look ==
                              city.land.blocks[row][column].props[0].look;
            ASSERT_EQ(row / 2 != 1 || column / 2 != 2, same);
        }
    }
    PASS();
}

TEST a_disc_on_paved_ground_is_never_pushed(void)
{
    enum { TRIES = 100000, SPAN = WHOLE(CITY_SIZE + 2 * LOT_OFFSET) };
    uint64_t dice = 1;
    int32_t paved = 0;
    found_city(1);
    for (int32_t i = 0; i < TRIES; i++) {
        const fixed x = roll(&dice, SPAN) - WHOLE(LOT_OFFSET);
        const vector place = {x, roll(&dice, SPAN) - WHOLE(LOT_OFFSET)};
        const fixed radius = roll(&dice, WHOLE(20));
        if (!island_is_paved(place, radius))
            continue;
        paved++;
        ASSERT(vector_is_within(island_push_out(&city.land, place, radius), 1));
    }
    ASSERT(paved > TRIES / 3);
    PASS();
}

TEST nothing_is_built_on_a_street_or_a_pavement(void)
{
    for (uint64_t round = 0; round < 200; round++) {
        for (size_t map = 0; map < MAP_COUNT; map++)
            city.land.seeds[map] = round * MAP_COUNT + map;
        island_build(&city.land);
        for (size_t i = 0; i < (size_t)BLOCKS_ACROSS * BLOCKS_ACROSS; i++) {
            const block *lot = &city.land.blocks[i / BLOCKS_ACROSS][i % BLOCKS_ACROSS];
            for (const prop *solid = lot->props; solid < lot->props + lot->prop_count; solid++) {
                ASSERT(solid->area.x >= LOT_OFFSET && solid->area.y >= LOT_OFFSET);
                ASSERT(solid->area.x + solid->area.width <= LOT_OFFSET + LOT_SIZE);
                ASSERT(solid->area.y + solid->area.height <= LOT_OFFSET + LOT_SIZE);
            }
        }
    }
    PASS();
}

TEST the_grid_finds_what_a_look_at_every_actor_finds(void)
{
    found_city(MAX_POPULATION);
    world_sort(&city);
    size_t total = 0;
    for (int32_t probe = 0; probe < 300; probe++) {
        const vector place = {WHOLE(world_roll(&city, CITY_SIZE + 200) - 100),
                              WHOLE(world_roll(&city, CITY_SIZE + 200) - 100)};
        const fixed radius = WHOLE(world_roll(&city, 200));
        size_t expected = 0;
        for (size_t i = 0; i < city.actor_count; i++)
            expected += vector_is_within(vector_between(place, city.actors[i].place), radius);
        neighbours found;
        world_find(&city, place, radius, &found);
        ASSERT_EQ_FMT(expected, found.count, "%zu");
        total += expected;
    }
    ASSERT(total > 300);
    PASS();
}

TEST left_alone_the_crowd_keeps_moving_and_comes_to_no_harm(uint32_t frame_us)
{
    found_city(500);
    run_for(90, frame_us, (wishes){0});
    size_t cars = 0;
    size_t moving[KIND_COUNT] = {0};
    size_t hurt = 0;
    for (const actor *one = city.actors; one < city.actors + city.actor_count; one++) {
        cars += one->kind == CAR;
        moving[one->kind] += !vector_is_within(one->velocity, WHOLE(15));
        hurt += one->kind != VACANT && one->health < FULL_HEALTH / 2;
    }
    ASSERT_EQ_FMT((size_t)124, cars, "%zu");
    ASSERT(moving[CAR] > cars * 3 / 4);
    ASSERT(moving[WALKER] > (500 - cars) * 9 / 10);
    ASSERT(hurt < 5);
    PASS();
}

TEST a_car_gets_as_far_at_any_frame_rate(uint32_t frame_us)
{
    found_city(1);
    const actor *car = take_car_at(0, 400);
    run_for(4, frame_us, (wishes){.down = -1});
    ASSERT(abs(pixel_of(car->place.x) - 950) < 12);
    ASSERT_EQ(400, pixel_of(car->place.y));
    PASS();
}

TEST a_crash_stops_a_car_and_damages_it_even_in_long_frames(void)
{
    found_city(1);
    city.land.blocks[0][2] = (block){DOWNTOWN, 1, {{PROP_TOWER, {60, 60, 10, 280}, 0}}};
    city.land.blocks[0][1].prop_count = 0;
    const actor *car = take_car_at(400, 200);
    run_for(4, 250000, (wishes){.down = -1});
    ASSERT(pixel_of(car->place.x) < 860 && pixel_of(car->place.x) > 800);
    ASSERT(car->health < FULL_HEALTH && car->health > 0);
    PASS();
}

TEST a_wrecked_car_explodes_and_throws_the_driver_out(void)
{
    found_city(1);
    actor *car = take_car_at(3000, 400);
    car->health = 1;
    run_for(3, FRAME_US, (wishes){.down = -1});
    ASSERT_EQ(0, car->health);
    ASSERT_EQ(NOBODY, city.car);
    ASSERT(city.actors[PLAYER].health < FULL_HEALTH);
    PASS();
}

TEST a_shot_scatters_the_passers_by(void)
{
    found_city(1);
    actor *bystander = world_spawn(&city, WALKER, vector_add(city.camera, (vector){WHOLE(-50), 0}));
    actor_set_goal(bystander, WANDER, bystander->aim);
    run_for(1, FRAME_US, (wishes){.action = true});
    ASSERT_EQ(FLEE, bystander->goal);
    run_for(6, FRAME_US, (wishes){0});
    ASSERT_EQ(WANDER, bystander->goal);
    ASSERT_EQ_FMT((size_t)2, city.actor_count, "%zu");
    PASS();
}

SUITE(city_world_suite)
{
    RUN_TEST(a_seed_changes_its_own_map_and_no_other);
    RUN_TEST(a_disc_on_paved_ground_is_never_pushed);
    RUN_TEST(nothing_is_built_on_a_street_or_a_pavement);
    RUN_TEST(the_grid_finds_what_a_look_at_every_actor_finds);
    RUN_TEST1(left_alone_the_crowd_keeps_moving_and_comes_to_no_harm, 200000);
    RUN_TEST1(a_car_gets_as_far_at_any_frame_rate, 5000);
    RUN_TEST1(a_car_gets_as_far_at_any_frame_rate, FRAME_US);
    RUN_TEST1(a_car_gets_as_far_at_any_frame_rate, 200000);
    RUN_TEST(a_crash_stops_a_car_and_damages_it_even_in_long_frames);
    RUN_TEST(a_wrecked_car_explodes_and_throws_the_driver_out);
    RUN_TEST(a_shot_scatters_the_passers_by);
    if (system_in_use)
        rp_close(system_in_use, NULL);
    system_in_use = NULL;
}
