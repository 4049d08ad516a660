/* watched ITERATIONS: a game of 2,000 variables and nothing else. Half are the members of `world`,
 * and half are globals of their own. All of them change in every iteration. */
#include <reprise/reprise.h>

#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): they make names and declarations */
// clang-format off
#define TEN(each, name) \
    each(int32_t, name##0) each(float, name##1) each(int16_t, name##2) each(int32_t, name##3) \
    each(double, name##4) each(uint8_t, name##5) each(int32_t, name##6) each(float, name##7) \
    each(int64_t, name##8) each(uint32_t, name##9)
#define HUNDRED(each, name) \
    TEN(each, name##0) TEN(each, name##1) TEN(each, name##2) TEN(each, name##3) \
    TEN(each, name##4) TEN(each, name##5) TEN(each, name##6) TEN(each, name##7) \
    TEN(each, name##8) TEN(each, name##9)
#define THOUSAND(each, name) \
    HUNDRED(each, name##0) HUNDRED(each, name##1) HUNDRED(each, name##2) HUNDRED(each, name##3) \
    HUNDRED(each, name##4) HUNDRED(each, name##5) HUNDRED(each, name##6) HUNDRED(each, name##7) \
    HUNDRED(each, name##8) HUNDRED(each, name##9)
// clang-format on

#define DECLARE(type, name) type name;
#define CHANGE_MEMBER(type, name) world.name++;
#define CHANGE_GLOBAL(type, name) name++;
/* NOLINTEND(bugprone-macro-parentheses) */

enum { DECIMAL = 10 };

struct {
    THOUSAND(DECLARE, member_)
} world;

THOUSAND(DECLARE, global_)

/* NOLINTNEXTLINE(readability-function-size): it is the same statement 2,000 times */
static void change_all(void)
{
    THOUSAND(CHANGE_MEMBER, member_)
    THOUSAND(CHANGE_GLOBAL, global_)
}

int main(int argc, char **argv)
{
    const rp_setup setup = rp_setup_named("watched");
    rp_error error;
    rp_system *system = rp_open(&setup, &argc, argv, &error);
    if (!system || argc != 2) {
        fprintf(stderr, "%s\n", system ? "usage: watched ITERATIONS" : error.message);
        return EXIT_FAILURE;
    }
    for (long left = strtol(argv[1], NULL, DECIMAL); left > 0; left--) {
        change_all();
        rp_present(system, NULL);
    }
    return (int)rp_close(system, NULL);
}
