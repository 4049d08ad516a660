/* Lets a live run go as fast as it can. */
#ifndef TEST_ENGINES_CITY_HURRY_H
#define TEST_ENGINES_CITY_HURRY_H

#include <reprise/system.h>

void hurry(rp_system *system);

#endif
