/* Scenes about the mouse, the window, and what cannot be recorded. */
#include "test/backends/sdl3/game.h"

enum { GAME_WIDTH = 100, GAME_HEIGHT = 50 };

static void show_event(SDL_Event event)
{
    SDL_FPoint polled;
    SDL_GetMouseState(&polled.x, &polled.y);
    if (event.type == SDL_EVENT_MOUSE_MOTION)
        show("move %g,%g by %g,%g, polled %g,%g", (double)event.motion.x, (double)event.motion.y,
             (double)event.motion.xrel, (double)event.motion.yrel, (double)polled.x,
             (double)polled.y);
    if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN)
        show("click %g,%g", (double)event.button.x, (double)event.button.y);
    if (event.type == SDL_EVENT_MOUSE_WHEEL)
        show("wheel %g", (double)event.wheel.y);
    if (event.type == SDL_EVENT_KEY_DOWN)
        show("key %s, held: %d", SDL_GetScancodeName(event.key.scancode),
             SDL_GetKeyboardState(NULL)[event.key.scancode]);
}

static void show_pixel(SDL_Event event)
{
    SDL_FPoint pixel;
    SDL_RenderCoordinatesFromWindow(renderer, event.motion.x, event.motion.y, &pixel.x, &pixel.y);
    SDL_ConvertEventToRenderCoordinates(renderer, &event);
    if (event.type == SDL_EVENT_MOUSE_MOTION && event.motion.y == pixel.y)
        show("%g %g by %g %g", (double)event.motion.x, (double)pixel.y, (double)event.motion.xrel,
             (double)event.motion.yrel);
}

static void show_until_quit(void (*show_one)(SDL_Event event))
{
    for (SDL_Event event = {0}; event.type != SDL_EVENT_QUIT; end_frame()) {
        while (SDL_PollEvent(&event) && event.type != SDL_EVENT_QUIT)
            show_one(event);
    }
}

static void follow_mouse(void)
{
    if (argument >= 0)
        SDL_SetRenderLogicalPresentation(renderer, GAME_WIDTH, GAME_HEIGHT,
                                         (SDL_RendererLogicalPresentation)argument);
    show_until_quit(show_event);
}

static void follow_pixels(void)
{
    SDL_SetRenderLogicalPresentation(renderer, GAME_WIDTH, GAME_HEIGHT,
                                     (SDL_RendererLogicalPresentation)argument);
    show_until_quit(show_pixel);
}

static void maximize(void)
{
    SDL_Point size, output;
    SDL_MaximizeWindow(window);
    SDL_SyncWindow(window);
    SDL_GetWindowSize(window, &size.x, &size.y);
    SDL_GetCurrentRenderOutputSize(renderer, &output.x, &output.y);
    show("%dx%d, with %dx%d to draw on", size.x, size.y, output.x, output.y);
}

static void play_with_pads(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    show_until_quit(show_event);
}

/* ---- What cannot be recorded ---- */

static void use_gpu(void)
{
    SDL_DestroyRenderer(renderer);
    renderer = NULL;
    SDL_GPUDevice *device = SDL_CreateGPUDevice(SDL_GPU_SHADERFORMAT_SPIRV, false, NULL);
    for (int frame = 0; device && frame < 5; frame++) {
        SDL_GPUColorTargetInfo target = {.load_op = SDL_GPU_LOADOP_CLEAR};
        if (frame == 0)
            SDL_ClaimWindowForGPUDevice(device, window);
        SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(device);
        SDL_AcquireGPUSwapchainTexture(commands, window, &target.texture, NULL, NULL);
        if (target.texture)
            SDL_EndGPURenderPass(SDL_BeginGPURenderPass(commands, &target, 1, NULL));
        SDL_SubmitGPUCommandBuffer(commands);
    }
    SDL_DestroyGPUDevice(device);
}

static void take_files(void *user, const char *const *files, int filter)
{
    show("%s: %d, filter %d", (const char *)user, files != NULL, filter);
}

static void use_what_is_not_pinned(void)
{
    int count = -1;
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    SDL_ShowOpenFileDialog(take_files, "files", window, NULL, 0, NULL, false);
    SDL_free(SDL_GetCameras(&count));
    show("%d cameras", count);
    show("microphone: %d", SDL_OpenAudioDevice(SDL_AUDIO_DEVICE_DEFAULT_RECORDING, NULL) != 0);
    show("tray: %d", SDL_CreateTray(NULL, NULL) != NULL);
}

const scene window_scenes[] = {
    {"maximize", maximize},
    {"pads", play_with_pads},
    {"mouse", follow_mouse},
    {"pixels", follow_pixels},
    {"gpu", use_gpu},
    {"unpinned", use_what_is_not_pinned},
    {0},
};
