/* The hooks for an SDL2 program. Link with `pkg-config --libs reprise-sdl`.
 *
 *     rp_sdl_open_or_exit("pong", &argc, argv);     // first of all, before SDL_Init()
 *     srand(rp_sdl_seed("ball"));
 *     ...
 *     while (rp_SDL_PollEvent(&event))              // in place of SDL_PollEvent(), and so on
 *     ...
 *     return rp_sdl_close();                        // or exit() anywhere
 *
 * Each rp_SDL_ call takes the arguments of SDL's own, and goes straight to it in a plain run.
 * <reprise/replace_sdl.h> puts them in place of SDL's in a whole file. Since SDL's calls carry no
 * handle, a process has one run at a time. Calls from other threads go to SDL, unrecorded.
 *
 * With REPRISE_DISABLE defined, these are SDL's own calls, and there is nothing to link. */
#ifndef REPRISE_SDL_H
#define REPRISE_SDL_H

#include <reprise/reprise.h>

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The run ---- */

/* As rp_open(), and it provides the setup's `gather` and `sound` itself. */
rp_system *rp_sdl_open(const rp_setup *setup, int *argc, char **argv, rp_error *error);

/* For the calls of <reprise/reprise.h>, such as rp_describe(). NULL where no run is open. */
rp_system *rp_sdl_system(void);

/* As rp_close() without a report: the verdict goes to the user. */
rp_status rp_sdl_close(void);

/* rp_seed(), rp_path() and time(), for code that has no handle or may run after the close. */
unsigned rp_sdl_seed(const char *name);
const char *rp_sdl_path(const char *path);
time_t rp_sdl_time(time_t *result);

/* ---- Events ---- */

void rp_SDL_PumpEvents(void);
int rp_SDL_PollEvent(SDL_Event *event);
int rp_SDL_WaitEvent(SDL_Event *event);
int rp_SDL_WaitEventTimeout(SDL_Event *event, int timeout_ms);
int rp_SDL_PeepEvents(SDL_Event *events, int count, SDL_eventaction action, Uint32 lowest_type,
                      Uint32 highest_type);
int rp_SDL_PushEvent(SDL_Event *event);
SDL_bool rp_SDL_HasEvent(Uint32 type);
SDL_bool rp_SDL_HasEvents(Uint32 lowest_type, Uint32 highest_type);
void rp_SDL_FlushEvent(Uint32 type);
void rp_SDL_FlushEvents(Uint32 lowest_type, Uint32 highest_type);
void rp_SDL_SetEventFilter(SDL_EventFilter filter, void *user);
SDL_bool rp_SDL_GetEventFilter(SDL_EventFilter *filter, void **user);
void rp_SDL_AddEventWatch(SDL_EventFilter watcher, void *user);
void rp_SDL_DelEventWatch(SDL_EventFilter watcher, void *user);
void rp_SDL_FilterEvents(SDL_EventFilter filter, void *user);
Uint8 rp_SDL_EventState(Uint32 type, int state);
int rp_SDL_JoystickEventState(int state);
int rp_SDL_GameControllerEventState(int state);

/* ---- Keyboard, mouse and game controllers ---- */

const Uint8 *rp_SDL_GetKeyboardState(int *count);
SDL_Keymod rp_SDL_GetModState(void);
Uint32 rp_SDL_GetMouseState(int *x, int *y);
Uint32 rp_SDL_GetRelativeMouseState(int *x, int *y);

/* A controller's device index and instance ID are both its number in the recording. */
int rp_SDL_NumJoysticks(void);
SDL_bool rp_SDL_IsGameController(int index);
SDL_GameController *rp_SDL_GameControllerOpen(int index);
SDL_GameController *rp_SDL_GameControllerFromInstanceID(SDL_JoystickID id);
void rp_SDL_GameControllerClose(SDL_GameController *controller);
const char *rp_SDL_GameControllerName(SDL_GameController *controller);
SDL_bool rp_SDL_GameControllerGetAttached(SDL_GameController *controller);
Uint8 rp_SDL_GameControllerGetButton(SDL_GameController *controller,
                                     SDL_GameControllerButton button);
Sint16 rp_SDL_GameControllerGetAxis(SDL_GameController *controller, SDL_GameControllerAxis axis);
SDL_Joystick *rp_SDL_GameControllerGetJoystick(SDL_GameController *controller);
SDL_JoystickID rp_SDL_JoystickInstanceID(SDL_Joystick *joystick);

/* As a joystick, a pad has a controller's buttons and axes, and a hat for the directions. */
SDL_Joystick *rp_SDL_JoystickOpen(int index);
SDL_Joystick *rp_SDL_JoystickFromInstanceID(SDL_JoystickID id);
void rp_SDL_JoystickClose(SDL_Joystick *joystick);
void rp_SDL_JoystickUpdate(void);
void rp_SDL_GameControllerUpdate(void);
const char *rp_SDL_JoystickName(SDL_Joystick *joystick);
const char *rp_SDL_JoystickNameForIndex(int index);
const char *rp_SDL_GameControllerNameForIndex(int index);
SDL_JoystickID rp_SDL_JoystickGetDeviceInstanceID(int index);
SDL_JoystickGUID rp_SDL_JoystickGetDeviceGUID(int index);
SDL_bool rp_SDL_JoystickGetAttached(SDL_Joystick *joystick);
int rp_SDL_JoystickNumAxes(SDL_Joystick *joystick);
int rp_SDL_JoystickNumButtons(SDL_Joystick *joystick);
int rp_SDL_JoystickNumHats(SDL_Joystick *joystick);
Sint16 rp_SDL_JoystickGetAxis(SDL_Joystick *joystick, int axis);
Uint8 rp_SDL_JoystickGetButton(SDL_Joystick *joystick, int button);
Uint8 rp_SDL_JoystickGetHat(SDL_Joystick *joystick, int hat);

/* ---- Time: timers run on the game's thread, inside delays and presents ---- */

Uint32 rp_SDL_GetTicks(void);
Uint64 rp_SDL_GetTicks64(void);
Uint64 rp_SDL_GetPerformanceCounter(void);
Uint64 rp_SDL_GetPerformanceFrequency(void);
void rp_SDL_Delay(Uint32 duration_ms);
SDL_TimerID rp_SDL_AddTimer(Uint32 interval_ms, SDL_TimerCallback callback, void *user);
SDL_bool rp_SDL_RemoveTimer(SDL_TimerID id);

/* A wait moves the clock, so that a callback can end it. Threads of SDL's get a second first. */
SDL_Thread *rp_SDL_CreateThread(SDL_ThreadFunction function, const char *name, void *user);
SDL_Thread *rp_SDL_CreateThreadWithStackSize(SDL_ThreadFunction function, const char *name,
                                             size_t stack_size, void *user);
int rp_SDL_CondWaitTimeout(SDL_cond *condition, SDL_mutex *mutex, Uint32 timeout_ms);
int rp_SDL_CondWait(SDL_cond *condition, SDL_mutex *mutex);
int rp_SDL_CondSignal(SDL_cond *condition);
int rp_SDL_CondBroadcast(SDL_cond *condition);
int rp_SDL_SemWaitTimeout(SDL_sem *semaphore, Uint32 timeout_ms);
int rp_SDL_SemWait(SDL_sem *semaphore);

/* ---- Sound: one output device, in the format asked for; its callback runs like a timer ---- */

SDL_AudioDeviceID rp_SDL_OpenAudioDevice(const char *name, int is_capture,
                                         const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
                                         int allowed_changes);
void rp_SDL_PauseAudioDevice(SDL_AudioDeviceID device, int paused);
SDL_AudioStatus rp_SDL_GetAudioDeviceStatus(SDL_AudioDeviceID device);
void rp_SDL_CloseAudioDevice(SDL_AudioDeviceID device);
int rp_SDL_QueueAudio(SDL_AudioDeviceID device, const void *data, Uint32 size);
Uint32 rp_SDL_GetQueuedAudioSize(SDL_AudioDeviceID device);
void rp_SDL_ClearQueuedAudio(SDL_AudioDeviceID device);
int rp_SDL_OpenAudio(SDL_AudioSpec *desired, SDL_AudioSpec *obtained);
void rp_SDL_PauseAudio(int paused);
SDL_AudioStatus rp_SDL_GetAudioStatus(void);
void rp_SDL_CloseAudio(void);
void rp_SDL_MixAudio(Uint8 *mix, const Uint8 *added, Uint32 size, int volume);

/* ---- Pictures ----
 *
 * What a graphics card draws differs from machine to machine. So the renderer and the surface of
 * the first window draw in software, on a canvas of the renderer's logical size, or else of the
 * size that the game gave the window. The canvas is checked, and scaled into the real window. */

SDL_Window *rp_SDL_CreateWindow(const char *title, int x, int y, int width, int height,
                                Uint32 flags);
int rp_SDL_CreateWindowAndRenderer(int width, int height, Uint32 flags, SDL_Window **window,
                                   SDL_Renderer **renderer);
void rp_SDL_DestroyWindow(SDL_Window *window);
void rp_SDL_GetWindowSize(SDL_Window *window, int *width, int *height);
void rp_SDL_SetWindowSize(SDL_Window *window, int width, int height);
Uint32 rp_SDL_GetWindowFlags(SDL_Window *window);

SDL_Renderer *rp_SDL_CreateRenderer(SDL_Window *window, int index, Uint32 flags);
SDL_Renderer *rp_SDL_GetRenderer(SDL_Window *window);
int rp_SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info);
void rp_SDL_DestroyRenderer(SDL_Renderer *renderer);
int rp_SDL_RenderSetLogicalSize(SDL_Renderer *renderer, int width, int height);
int rp_SDL_RenderSetVSync(SDL_Renderer *renderer, int vsync);
SDL_Surface *rp_SDL_GetWindowSurface(SDL_Window *window);
int rp_SDL_GL_SetSwapInterval(int interval);
int rp_SDL_GL_GetSwapInterval(void);

/* Each of these ends an iteration. */
void rp_SDL_RenderPresent(SDL_Renderer *renderer);
int rp_SDL_UpdateWindowSurface(SDL_Window *window);
int rp_SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *areas, int count);
void rp_SDL_GL_SwapWindow(SDL_Window *window);

/* For a game that makes its picture in a surface of its own: that is checked, there is no canvas,
 * and the game keeps its graphics card. Call it before the window is created. `*surface` is looked
 * at in each present, and may be NULL. */
void rp_sdl_check_surface(SDL_Surface *const *surface);

/* ---- The desktop, which is the same on every machine ---- */

int rp_SDL_GetNumVideoDisplays(void);
int rp_SDL_GetNumDisplayModes(int display);
int rp_SDL_GetDisplayMode(int display, int index, SDL_DisplayMode *mode);
int rp_SDL_GetDesktopDisplayMode(int display, SDL_DisplayMode *mode);
int rp_SDL_GetCurrentDisplayMode(int display, SDL_DisplayMode *mode);
int rp_SDL_GetWindowDisplayMode(SDL_Window *window, SDL_DisplayMode *mode);
SDL_DisplayMode *rp_SDL_GetClosestDisplayMode(int display, const SDL_DisplayMode *wanted,
                                              SDL_DisplayMode *closest);
int rp_SDL_GetDisplayBounds(int display, SDL_Rect *bounds);
int rp_SDL_GetDisplayUsableBounds(int display, SDL_Rect *bounds);
int rp_SDL_GetDisplayDPI(int display, float *diagonal, float *horizontal, float *vertical);
int rp_SDL_GetWindowDisplayIndex(SDL_Window *window);
Uint32 rp_SDL_GetWindowPixelFormat(SDL_Window *window);
const char *rp_SDL_GetCurrentVideoDriver(void);
const char *rp_SDL_GetCurrentAudioDriver(void);
int rp_SDL_GetNumAudioDevices(int is_capture);
const char *rp_SDL_GetAudioDeviceName(int index, int is_capture);
SDL_Keycode rp_SDL_GetKeyFromScancode(SDL_Scancode place);
SDL_Scancode rp_SDL_GetScancodeFromKey(SDL_Keycode symbol);
int rp_SDL_SetClipboardText(const char *text);
char *rp_SDL_GetClipboardText(void);
SDL_bool rp_SDL_HasClipboardText(void);
int rp_SDL_ShowSimpleMessageBox(Uint32 flags, const char *title, const char *message,
                                SDL_Window *window);

int rp_SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags);
void rp_SDL_GetWindowPosition(SDL_Window *window, int *x, int *y);
int rp_SDL_GetWindowBordersSize(SDL_Window *window, int *top, int *left, int *bottom, int *right);
void rp_SDL_GL_GetDrawableSize(SDL_Window *window, int *width, int *height);
SDL_Window *rp_SDL_GetKeyboardFocus(void);
SDL_Window *rp_SDL_GetMouseFocus(void);
Uint32 rp_SDL_GetGlobalMouseState(int *x, int *y);
void rp_SDL_SetWindowGrab(SDL_Window *window, SDL_bool grabbed);
SDL_bool rp_SDL_GetWindowGrab(SDL_Window *window);
int rp_SDL_SetRelativeMouseMode(SDL_bool enabled);
SDL_bool rp_SDL_GetRelativeMouseMode(void);
void rp_SDL_WarpMouseInWindow(SDL_Window *window, int x, int y);

/* ---- Starting, and shutting down, which stops the sound and the timers ---- */

int rp_SDL_Init(Uint32 flags);
int rp_SDL_InitSubSystem(Uint32 flags);
void rp_SDL_QuitSubSystem(Uint32 flags);
void rp_SDL_Quit(void);

#ifdef __cplusplus
}
#endif

#ifdef REPRISE_DISABLE
#include <reprise/disabled_sdl.h>
#endif

/* rp_sdl_open() with signal handlers. It prints an error and exits, as for a wrong flag. */
static inline rp_system *rp_sdl_open_or_exit(const char *name, int *argc, char **argv)
{
    rp_setup setup = rp_setup_named(name);
    rp_error error = {RP_OK, ""};
    rp_system *opened;
    setup.handle_signals = true;
    opened = rp_sdl_open(&setup, argc, argv, &error);
    if (!opened) {
        fprintf(stderr, "%s: %s\n", name, error.message);
        exit((int)error.status);
    }
    return opened;
}

#endif
