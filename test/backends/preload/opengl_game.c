/* Draws a few frames with OpenGL, and fails where it has none. */
#include <SDL.h>

int main(void)
{
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("game", 0, 0, 32, 32, SDL_WINDOW_OPENGL);
    if (!SDL_GL_CreateContext(window))
        return 1;
    for (int i = 0; i < 5; i++)
        SDL_GL_SwapWindow(window);
    return 0;
}
