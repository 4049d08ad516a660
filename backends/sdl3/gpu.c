/* Ends an iteration with each picture, and takes away the answers that depend on the card's speed.
 */
#include "backends/sdl3/gpu.h"

#include "backends/layer/layer.h"

/* Without a display, SDL finds a device only through an X server and a Vulkan in software. */
void gpu_note_use(void)
{
    rp_unreadable_picture(layer.run.system);
    layer_warn_once(
        &layer.run.drawing.warned_of_gpu,
        "the game uses SDL's GPU API, and the picture that it draws with that is not checked");
    if (layer_mode_has(RP_MODE_HEADLESS))
        rp_wish(layer.run.system, NEED_X_SERVER);
}

void gpu_end_iteration(void)
{
    rp_unreadable_picture(layer.run.system);
    rp_present(layer.run.system, NULL);
}

SDL_GPUDevice *our_SDL_CreateGPUDevice(SDL_GPUShaderFormat formats, bool debugs, const char *name)
{
    gpu_note_use();
    return SDL_CreateGPUDevice(formats, debugs, name);
}

SDL_GPUDevice *our_SDL_CreateGPUDeviceWithProperties(SDL_PropertiesID properties)
{
    gpu_note_use();
    return SDL_CreateGPUDeviceWithProperties(properties);
}

bool our_SDL_WaitAndAcquireGPUSwapchainTexture(SDL_GPUCommandBuffer *commands, SDL_Window *window,
                                               SDL_GPUTexture **texture, Uint32 *width,
                                               Uint32 *height)
{
    layer.own.presenting = commands;
    return SDL_WaitAndAcquireGPUSwapchainTexture(commands, window, texture, width, height);
}

bool our_SDL_AcquireGPUSwapchainTexture(SDL_GPUCommandBuffer *commands, SDL_Window *window,
                                        SDL_GPUTexture **texture, Uint32 *width, Uint32 *height)
{
    return our_SDL_WaitAndAcquireGPUSwapchainTexture(commands, window, texture, width, height);
}

bool our_SDL_QueryGPUFence(SDL_GPUDevice *device, SDL_GPUFence *fence)
{
    return SDL_WaitForGPUFences(device, true, &fence, 1);
}

static void follow_submission(const SDL_GPUCommandBuffer *commands)
{
    if (!commands || commands != layer.own.presenting)
        return;
    layer.own.presenting = NULL;
    gpu_end_iteration();
}

bool our_SDL_SubmitGPUCommandBuffer(SDL_GPUCommandBuffer *commands)
{
    const bool is_submitted = SDL_SubmitGPUCommandBuffer(commands);
    follow_submission(commands);
    return is_submitted;
}

SDL_GPUFence *our_SDL_SubmitGPUCommandBufferAndAcquireFence(SDL_GPUCommandBuffer *commands)
{
    SDL_GPUFence *fence = SDL_SubmitGPUCommandBufferAndAcquireFence(commands);
    follow_submission(commands);
    return fence;
}
