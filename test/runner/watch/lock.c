/* A crash behind five arrow keys in a row, with nothing on the screen to show how far one has got.
 */
#include "loop.h"

int opened;

static void step(int frame)
{
    static const SDL_Keycode combination[] = {SDLK_UP,    SDLK_LEFT, SDLK_LEFT, SDLK_DOWN,
                                              SDLK_RIGHT, SDLK_UP,   SDLK_DOWN};
    (void)frame;
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_KEYDOWN) > 0;) {
        opened = event.key.keysym.sym == combination[opened] ? opened + 1 : 0;
        if (opened == 5)
            abort();
    }
}

int main(void)
{
    return run_loop(step);
}
