/* A walking bass with brushes, a motor whose pitch follows the speed, and one note for each noise.
 */
#include "engines/city/sound.h"

const tune city_tune = {.row_frames = MIXER_RATE_HZ / 5,
                        .tracks = {
                            {{WAVE_TRIANGLE, 44, 5, 12},
                             "D-2 ... ... D-3 ... A-2 C-3 ... D-2 ... ... F-2 ... G-2 A-2 ... "
                             "G-2 ... ... G-3 ... D-3 F-3 ... A-2 ... ... E-3 ... C-3 A-2 ... "},
                            {{WAVE_NOISE, 22, 2, 8}, "C-8 ... C-7 C-8 "},
                            {{WAVE_SINE, 22, 6, 12},
                             "... ... A-4 ... F-4 ... ... ... ... ... C-5 A-4 ... ... ... ... "
                             "... ... B-4 ... D-5 ... ... ... ... ... C-5 ... G-4 ... E-4 ... "
                             "F-4 ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... "},
                        }};

enum { MOTOR_VOICE = 3, IDLING_NOTE = 31, SPEED_PER_NOTE = 14 };

static const struct {
    size_t voice;
    mixer_instrument instrument;
    int32_t note;
} effects[NOISE_COUNT] = {
    [NOISE_DOOR] = {4, {WAVE_NOISE, 90, 2, 9}, 72},
    [NOISE_SHOT] = {4, {WAVE_NOISE, 80, 1, 9}, 104},
    [NOISE_CRASH] = {5, {WAVE_NOISE, 130, 2, 11}, 88},
    [NOISE_BLAST] = {6, {WAVE_NOISE, 230, 4, 13}, 70},
    [NOISE_CHIME] = {7, {WAVE_SINE, 50, 3, 12}, 86},
};

void sound_follow(mixer *synth, const world *city)
{
    static const mixer_instrument motor = {WAVE_TRIANGLE, 36, 7, 12};
    for (size_t i = 0; i < NOISE_COUNT; i++) {
        if (city->noises >> i & 1U)
            mixer_play(synth, effects[i].voice, &effects[i].instrument, effects[i].note);
    }
    if (city->car == NOBODY)
        return;
    const int32_t speed = pixel_of(vector_rough_length(city->actors[city->car].velocity));
    mixer_play(synth, MOTOR_VOICE, &motor, IDLING_NOTE + speed / SPEED_PER_NOTE);
}
