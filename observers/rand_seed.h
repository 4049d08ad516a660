/* Seeds the C library with its argument, so that an audit finds direct calls to rand(). */
#ifndef OBSERVERS_RAND_SEED_H
#define OBSERVERS_RAND_SEED_H

#include "recorder/session/observer.h"

extern const observer rand_seed_observer;

#endif
