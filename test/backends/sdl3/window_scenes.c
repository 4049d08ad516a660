/* Scenes about the mouse, ways to draw, and what cannot be recorded. */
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

/* ---- Drawing ---- */

static int number_count;

/* The argument says which of the numbers is to be another. */
static float n(float usual)
{
    return number_count++ == argument ? usual + 1 : usual;
}

static void draw_with_sdl_3_4(SDL_Texture *texture)
{
#if SDL_VERSION_ATLEAST(3, 4, 0)
    const SDL_Vertex corners[] = {{{0, 0}, {1, 1, 1, 1}, {0, 0}},
                                  {{50, 0}, {1, 1, 1, 1}, {2, 0}},
                                  {{0, 50}, {1, 1, 1, 1}, {0, 2}}};
    SDL_RenderTexture9GridTiled(renderer, texture, NULL, 2, 2, 2, 2, 1, NULL, n(1));
    SDL_SetRenderTextureAddressMode(renderer, (SDL_TextureAddressMode)n(1),
                                    SDL_TEXTURE_ADDRESS_WRAP);
    SDL_RenderGeometry(renderer, texture, corners, 3, NULL, 0);

    SDL_Texture *indexed =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_INDEX8, SDL_TEXTUREACCESS_STATIC, 4, 4);
    SDL_Palette *palette = SDL_CreatePalette(2);
    SDL_SetTexturePalette(indexed, palette);
    SDL_SetPaletteColors(palette, &(SDL_Color){(Uint8)n(9), 0, 0, 255}, 0, 1);
    SDL_DestroyPalette(palette);
    SDL_RenderTexture(renderer, indexed, NULL, NULL);

    SDL_Surface *surface = SDL_CreateSurface(4, 4, SDL_PIXELFORMAT_INDEX8);
    SDL_CreateSurfacePalette(surface);
    indexed = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_DestroySurface(surface);
    SDL_SetPaletteColors(SDL_GetTexturePalette(indexed), &(SDL_Color){(Uint8)n(9), 0, 0, 255}, 0,
                         1);
    SDL_RenderTexture(renderer, indexed, NULL, NULL);
#else
    (void)texture;
#endif
}

static void draw_everything(void)
{
    const SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_SetNumberProperty(properties, SDL_PROP_TEXTURE_CREATE_WIDTH_NUMBER, 8);
    SDL_SetNumberProperty(properties, SDL_PROP_TEXTURE_CREATE_HEIGHT_NUMBER, 8);
    SDL_Texture *texture = SDL_CreateTextureWithProperties(renderer, properties);
    SDL_UpdateTexture(texture, &(SDL_Rect){0, 0, 1, 1}, &(Uint32){(Uint32)n(5)}, 4);
    SDL_SetTextureAlphaModFloat(texture, n(5000) / 10000);
    SDL_SetRenderDrawColorFloat(renderer, n(5000) / 10000, 0, 0, 1);
    SDL_SetRenderColorScale(renderer, n(1));
    SDL_SetRenderLogicalPresentation(renderer, GAME_WIDTH, GAME_HEIGHT,
                                     (SDL_RendererLogicalPresentation)n(1));

    SDL_RenderTexture(renderer, texture, &(SDL_FRect){n(1) / 4, 0, 4, 4}, NULL);
    SDL_RenderTextureTiled(renderer, texture, NULL, n(1), &(SDL_FRect){n(0), 0, 20, 20});
    SDL_RenderTexture9Grid(renderer, texture, NULL, n(1), n(1), n(1), n(1), n(1), NULL);
    SDL_RenderTextureAffine(renderer, texture, NULL, &(SDL_FPoint){n(0), 0}, &(SDL_FPoint){n(9), 0},
                            &(SDL_FPoint){0, n(9)});
    SDL_RenderDebugText(renderer, n(0), 0, n(0) > 0 ? "other" : "text");
    SDL_RenderDebugTextFormat(renderer, 0, n(10), "%.1f%%s", (double)n(1));
    SDL_Surface *surface = SDL_CreateSurface(4, 4, SDL_PIXELFORMAT_XRGB8888);
    SDL_SetSurfaceColorspace(surface, n(0) > 0 ? SDL_COLORSPACE_SRGB_LINEAR : SDL_COLORSPACE_SRGB);
    SDL_RenderTexture(renderer, SDL_CreateTextureFromSurface(renderer, surface), NULL, NULL);
    SDL_DestroySurface(surface);
    draw_with_sdl_3_4(texture);
    show("%d numbers", number_count);
}

static void write_text(void)
{
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    if (argument > 0)
        SDL_RenderDebugTextFormat(renderer, 10, 10, "%d%s", argument, "%d");
    else
        SDL_RenderDebugText(renderer, 10, 10, "7%d");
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
    {"everything", draw_everything},
    {"text", write_text},
    {"gpu", use_gpu},
    {"unpinned", use_what_is_not_pinned},
    {0},
};
