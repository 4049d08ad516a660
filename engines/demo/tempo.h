/* The show's units of time. A tick is a step of logic, and a row is a step of music and tracks. */
#ifndef ENGINES_DEMO_TEMPO_H
#define ENGINES_DEMO_TEMPO_H

enum {
    TICKS_PER_SECOND = 50,
    TICK_US = 1000000 / TICKS_PER_SECOND,
    TICKS_PER_ROW = 6, /* at four rows a beat, 125 beats a minute */
    LAST_TICK = 24 * 60 * 60 * TICKS_PER_SECOND
};

#endif
