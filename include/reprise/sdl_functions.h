/* The functions of SDL that Reprise intercepts. For each row, <reprise/sdl.h> declares a function
 * of the same type with rp_ before its name, such as rp_SDL_PollEvent().
 *
 * A row has the result's type, the name, the parameters, and their names. The header that includes
 * the table defines the two macros, to say what becomes of a row. Do not include it yourself. */

// clang-format off

/* ---- Events ---- */

RP_SDL_VOID(SDL_PumpEvents, (void), ())
RP_SDL_FUNCTION(int, SDL_PollEvent, (SDL_Event *event), (event))
RP_SDL_FUNCTION(int, SDL_WaitEvent, (SDL_Event *event), (event))
RP_SDL_FUNCTION(int, SDL_WaitEventTimeout, (SDL_Event *event, int timeout_ms), (event, timeout_ms))
RP_SDL_FUNCTION(int, SDL_PeepEvents,
    (SDL_Event *events, int count, SDL_eventaction action, Uint32 lowest_type, Uint32 highest_type),
    (events, count, action, lowest_type, highest_type))
RP_SDL_FUNCTION(int, SDL_PushEvent, (SDL_Event *event), (event))
RP_SDL_FUNCTION(SDL_bool, SDL_HasEvent, (Uint32 type), (type))
RP_SDL_FUNCTION(SDL_bool, SDL_HasEvents,
    (Uint32 lowest_type, Uint32 highest_type), (lowest_type, highest_type))
RP_SDL_VOID(SDL_FlushEvent, (Uint32 type), (type))
RP_SDL_VOID(SDL_FlushEvents, (Uint32 lowest_type, Uint32 highest_type), (lowest_type, highest_type))
RP_SDL_VOID(SDL_SetEventFilter, (SDL_EventFilter filter, void *user), (filter, user))
RP_SDL_FUNCTION(SDL_bool, SDL_GetEventFilter,
    (SDL_EventFilter *filter, void **user), (filter, user))
RP_SDL_VOID(SDL_AddEventWatch, (SDL_EventFilter watcher, void *user), (watcher, user))
RP_SDL_VOID(SDL_DelEventWatch, (SDL_EventFilter watcher, void *user), (watcher, user))
RP_SDL_VOID(SDL_FilterEvents, (SDL_EventFilter filter, void *user), (filter, user))
RP_SDL_FUNCTION(Uint8, SDL_EventState, (Uint32 type, int state), (type, state))
RP_SDL_FUNCTION(int, SDL_JoystickEventState, (int state), (state))
RP_SDL_FUNCTION(int, SDL_GameControllerEventState, (int state), (state))

/* ---- Keyboard, mouse and game controllers ---- */

RP_SDL_FUNCTION(const Uint8 *, SDL_GetKeyboardState, (int *count), (count))
RP_SDL_FUNCTION(SDL_Keymod, SDL_GetModState, (void), ())
RP_SDL_FUNCTION(Uint32, SDL_GetMouseState, (int *x, int *y), (x, y))
RP_SDL_FUNCTION(Uint32, SDL_GetRelativeMouseState, (int *x, int *y), (x, y))

/* A controller's device index and instance ID are both its number in the recording. */
RP_SDL_FUNCTION(int, SDL_NumJoysticks, (void), ())
RP_SDL_FUNCTION(SDL_bool, SDL_IsGameController, (int index), (index))
RP_SDL_FUNCTION(SDL_GameController *, SDL_GameControllerOpen, (int index), (index))
RP_SDL_FUNCTION(SDL_GameController *, SDL_GameControllerFromInstanceID, (SDL_JoystickID id), (id))
RP_SDL_VOID(SDL_GameControllerClose, (SDL_GameController *controller), (controller))
RP_SDL_FUNCTION(const char *, SDL_GameControllerName,
    (SDL_GameController *controller), (controller))
RP_SDL_FUNCTION(SDL_bool, SDL_GameControllerGetAttached,
    (SDL_GameController *controller), (controller))
RP_SDL_FUNCTION(Uint8, SDL_GameControllerGetButton,
    (SDL_GameController *controller, SDL_GameControllerButton button), (controller, button))
RP_SDL_FUNCTION(Sint16, SDL_GameControllerGetAxis,
    (SDL_GameController *controller, SDL_GameControllerAxis axis), (controller, axis))
RP_SDL_FUNCTION(SDL_Joystick *, SDL_GameControllerGetJoystick,
    (SDL_GameController *controller), (controller))
RP_SDL_FUNCTION(SDL_JoystickID, SDL_JoystickInstanceID, (SDL_Joystick *joystick), (joystick))

/* As a joystick, a pad has a controller's buttons and axes, and a hat for the directions. */
RP_SDL_FUNCTION(SDL_Joystick *, SDL_JoystickOpen, (int index), (index))
RP_SDL_FUNCTION(SDL_Joystick *, SDL_JoystickFromInstanceID, (SDL_JoystickID id), (id))
RP_SDL_VOID(SDL_JoystickClose, (SDL_Joystick *joystick), (joystick))
RP_SDL_VOID(SDL_JoystickUpdate, (void), ())
RP_SDL_VOID(SDL_GameControllerUpdate, (void), ())
RP_SDL_FUNCTION(const char *, SDL_JoystickName, (SDL_Joystick *joystick), (joystick))
RP_SDL_FUNCTION(const char *, SDL_JoystickNameForIndex, (int index), (index))
RP_SDL_FUNCTION(const char *, SDL_GameControllerNameForIndex, (int index), (index))
RP_SDL_FUNCTION(SDL_JoystickID, SDL_JoystickGetDeviceInstanceID, (int index), (index))
RP_SDL_FUNCTION(SDL_JoystickGUID, SDL_JoystickGetDeviceGUID, (int index), (index))
RP_SDL_FUNCTION(SDL_bool, SDL_JoystickGetAttached, (SDL_Joystick *joystick), (joystick))
RP_SDL_FUNCTION(int, SDL_JoystickNumAxes, (SDL_Joystick *joystick), (joystick))
RP_SDL_FUNCTION(int, SDL_JoystickNumButtons, (SDL_Joystick *joystick), (joystick))
RP_SDL_FUNCTION(int, SDL_JoystickNumHats, (SDL_Joystick *joystick), (joystick))
RP_SDL_FUNCTION(Sint16, SDL_JoystickGetAxis, (SDL_Joystick *joystick, int axis), (joystick, axis))
RP_SDL_FUNCTION(Uint8, SDL_JoystickGetButton,
    (SDL_Joystick *joystick, int button), (joystick, button))
RP_SDL_FUNCTION(Uint8, SDL_JoystickGetHat, (SDL_Joystick *joystick, int hat), (joystick, hat))

/* ---- Time: timers run on the game's thread, inside delays and presents ---- */

RP_SDL_FUNCTION(Uint32, SDL_GetTicks, (void), ())
RP_SDL_FUNCTION(Uint64, SDL_GetTicks64, (void), ())
RP_SDL_FUNCTION(Uint64, SDL_GetPerformanceCounter, (void), ())
RP_SDL_FUNCTION(Uint64, SDL_GetPerformanceFrequency, (void), ())
RP_SDL_VOID(SDL_Delay, (Uint32 duration_ms), (duration_ms))
RP_SDL_FUNCTION(SDL_TimerID, SDL_AddTimer,
    (Uint32 interval_ms, SDL_TimerCallback callback, void *user), (interval_ms, callback, user))
RP_SDL_FUNCTION(SDL_bool, SDL_RemoveTimer, (SDL_TimerID id), (id))

/* A wait moves the clock, so that a callback can end it. Threads of SDL's get a second first. */
RP_SDL_FUNCTION(SDL_Thread *, SDL_CreateThread,
    (SDL_ThreadFunction function, const char *name, void *user), (function, name, user))
RP_SDL_FUNCTION(SDL_Thread *, SDL_CreateThreadWithStackSize,
    (SDL_ThreadFunction function, const char *name, size_t stack_size, void *user),
    (function, name, stack_size, user))
RP_SDL_FUNCTION(int, SDL_CondWaitTimeout,
    (SDL_cond *condition, SDL_mutex *mutex, Uint32 timeout_ms), (condition, mutex, timeout_ms))
RP_SDL_FUNCTION(int, SDL_CondWait, (SDL_cond *condition, SDL_mutex *mutex), (condition, mutex))
RP_SDL_FUNCTION(int, SDL_CondSignal, (SDL_cond *condition), (condition))
RP_SDL_FUNCTION(int, SDL_CondBroadcast, (SDL_cond *condition), (condition))
RP_SDL_FUNCTION(int, SDL_SemWaitTimeout,
    (SDL_sem *semaphore, Uint32 timeout_ms), (semaphore, timeout_ms))
RP_SDL_FUNCTION(int, SDL_SemWait, (SDL_sem *semaphore), (semaphore))

/* ---- Sound: one output device, in the format asked for; its callback runs like a timer ---- */

RP_SDL_FUNCTION(SDL_AudioDeviceID, SDL_OpenAudioDevice,
    (const char *name, int is_capture, const SDL_AudioSpec *desired,
     SDL_AudioSpec *obtained, int allowed_changes),
    (name, is_capture, desired, obtained, allowed_changes))
RP_SDL_VOID(SDL_PauseAudioDevice, (SDL_AudioDeviceID device, int paused), (device, paused))
RP_SDL_FUNCTION(SDL_AudioStatus, SDL_GetAudioDeviceStatus, (SDL_AudioDeviceID device), (device))
RP_SDL_VOID(SDL_CloseAudioDevice, (SDL_AudioDeviceID device), (device))
RP_SDL_FUNCTION(int, SDL_QueueAudio,
    (SDL_AudioDeviceID device, const void *data, Uint32 size), (device, data, size))
RP_SDL_FUNCTION(Uint32, SDL_GetQueuedAudioSize, (SDL_AudioDeviceID device), (device))
RP_SDL_VOID(SDL_ClearQueuedAudio, (SDL_AudioDeviceID device), (device))
RP_SDL_FUNCTION(int, SDL_OpenAudio,
    (SDL_AudioSpec *desired, SDL_AudioSpec *obtained), (desired, obtained))
RP_SDL_VOID(SDL_PauseAudio, (int paused), (paused))
RP_SDL_FUNCTION(SDL_AudioStatus, SDL_GetAudioStatus, (void), ())
RP_SDL_VOID(SDL_CloseAudio, (void), ())
RP_SDL_VOID(SDL_MixAudio,
    (Uint8 *mix, const Uint8 *added, Uint32 size, int volume), (mix, added, size, volume))

/* ---- Pictures ----
 *
 * What a graphics card draws differs from machine to machine. So the renderer and the surface of
 * the first window draw in software, on a canvas of the renderer's logical size, or else of the
 * size that the game gave the window. The canvas is checked, and scaled into the real window. */

RP_SDL_FUNCTION(SDL_Window *, SDL_CreateWindow,
    (const char *title, int x, int y, int width, int height, Uint32 flags),
    (title, x, y, width, height, flags))
RP_SDL_FUNCTION(int, SDL_CreateWindowAndRenderer,
    (int width, int height, Uint32 flags, SDL_Window **window, SDL_Renderer **renderer),
    (width, height, flags, window, renderer))
RP_SDL_VOID(SDL_DestroyWindow, (SDL_Window *window), (window))
RP_SDL_VOID(SDL_GetWindowSize,
    (SDL_Window *window, int *width, int *height), (window, width, height))
RP_SDL_VOID(SDL_SetWindowSize, (SDL_Window *window, int width, int height), (window, width, height))
RP_SDL_FUNCTION(Uint32, SDL_GetWindowFlags, (SDL_Window *window), (window))

RP_SDL_FUNCTION(SDL_Renderer *, SDL_CreateRenderer,
    (SDL_Window *window, int index, Uint32 flags), (window, index, flags))
RP_SDL_FUNCTION(SDL_Renderer *, SDL_GetRenderer, (SDL_Window *window), (window))
RP_SDL_FUNCTION(int, SDL_GetRendererInfo,
    (SDL_Renderer *renderer, SDL_RendererInfo *info), (renderer, info))
RP_SDL_VOID(SDL_DestroyRenderer, (SDL_Renderer *renderer), (renderer))
RP_SDL_FUNCTION(int, SDL_RenderSetLogicalSize,
    (SDL_Renderer *renderer, int width, int height), (renderer, width, height))
RP_SDL_FUNCTION(int, SDL_RenderSetVSync, (SDL_Renderer *renderer, int vsync), (renderer, vsync))
RP_SDL_FUNCTION(SDL_Surface *, SDL_GetWindowSurface, (SDL_Window *window), (window))
RP_SDL_FUNCTION(int, SDL_GL_SetSwapInterval, (int interval), (interval))
RP_SDL_FUNCTION(int, SDL_GL_GetSwapInterval, (void), ())

/* Each of these ends an iteration. */
RP_SDL_VOID(SDL_RenderPresent, (SDL_Renderer *renderer), (renderer))
RP_SDL_FUNCTION(int, SDL_UpdateWindowSurface, (SDL_Window *window), (window))
RP_SDL_FUNCTION(int, SDL_UpdateWindowSurfaceRects,
    (SDL_Window *window, const SDL_Rect *areas, int count), (window, areas, count))
RP_SDL_VOID(SDL_GL_SwapWindow, (SDL_Window *window), (window))

/* ---- The desktop, which is the same on every machine ---- */

RP_SDL_FUNCTION(int, SDL_GetNumVideoDisplays, (void), ())
RP_SDL_FUNCTION(int, SDL_GetNumDisplayModes, (int display), (display))
RP_SDL_FUNCTION(int, SDL_GetDisplayMode,
    (int display, int index, SDL_DisplayMode *mode), (display, index, mode))
RP_SDL_FUNCTION(int, SDL_GetDesktopDisplayMode,
    (int display, SDL_DisplayMode *mode), (display, mode))
RP_SDL_FUNCTION(int, SDL_GetCurrentDisplayMode,
    (int display, SDL_DisplayMode *mode), (display, mode))
RP_SDL_FUNCTION(int, SDL_GetWindowDisplayMode,
    (SDL_Window *window, SDL_DisplayMode *mode), (window, mode))
RP_SDL_FUNCTION(SDL_DisplayMode *, SDL_GetClosestDisplayMode,
    (int display, const SDL_DisplayMode *wanted, SDL_DisplayMode *closest),
    (display, wanted, closest))
RP_SDL_FUNCTION(int, SDL_GetDisplayBounds, (int display, SDL_Rect *bounds), (display, bounds))
RP_SDL_FUNCTION(int, SDL_GetDisplayUsableBounds, (int display, SDL_Rect *bounds), (display, bounds))
RP_SDL_FUNCTION(int, SDL_GetDisplayDPI,
    (int display, float *diagonal, float *horizontal, float *vertical),
    (display, diagonal, horizontal, vertical))
RP_SDL_FUNCTION(int, SDL_GetWindowDisplayIndex, (SDL_Window *window), (window))
RP_SDL_FUNCTION(Uint32, SDL_GetWindowPixelFormat, (SDL_Window *window), (window))
RP_SDL_FUNCTION(const char *, SDL_GetCurrentVideoDriver, (void), ())
RP_SDL_FUNCTION(const char *, SDL_GetCurrentAudioDriver, (void), ())
RP_SDL_FUNCTION(int, SDL_GetNumAudioDevices, (int is_capture), (is_capture))
RP_SDL_FUNCTION(const char *, SDL_GetAudioDeviceName,
    (int index, int is_capture), (index, is_capture))
RP_SDL_FUNCTION(SDL_Keycode, SDL_GetKeyFromScancode, (SDL_Scancode place), (place))
RP_SDL_FUNCTION(SDL_Scancode, SDL_GetScancodeFromKey, (SDL_Keycode symbol), (symbol))
RP_SDL_FUNCTION(int, SDL_SetClipboardText, (const char *text), (text))
RP_SDL_FUNCTION(char *, SDL_GetClipboardText, (void), ())
RP_SDL_FUNCTION(SDL_bool, SDL_HasClipboardText, (void), ())
RP_SDL_FUNCTION(int, SDL_ShowSimpleMessageBox,
    (Uint32 flags, const char *title, const char *message, SDL_Window *window),
    (flags, title, message, window))

RP_SDL_FUNCTION(int, SDL_SetWindowFullscreen, (SDL_Window *window, Uint32 flags), (window, flags))
RP_SDL_VOID(SDL_GetWindowPosition, (SDL_Window *window, int *x, int *y), (window, x, y))
RP_SDL_FUNCTION(int, SDL_GetWindowBordersSize,
    (SDL_Window *window, int *top, int *left, int *bottom, int *right),
    (window, top, left, bottom, right))
RP_SDL_VOID(SDL_GL_GetDrawableSize,
    (SDL_Window *window, int *width, int *height), (window, width, height))
RP_SDL_FUNCTION(SDL_Window *, SDL_GetKeyboardFocus, (void), ())
RP_SDL_FUNCTION(SDL_Window *, SDL_GetMouseFocus, (void), ())
RP_SDL_FUNCTION(Uint32, SDL_GetGlobalMouseState, (int *x, int *y), (x, y))
RP_SDL_VOID(SDL_SetWindowGrab, (SDL_Window *window, SDL_bool grabbed), (window, grabbed))
RP_SDL_FUNCTION(SDL_bool, SDL_GetWindowGrab, (SDL_Window *window), (window))
RP_SDL_FUNCTION(int, SDL_SetRelativeMouseMode, (SDL_bool enabled), (enabled))
RP_SDL_FUNCTION(SDL_bool, SDL_GetRelativeMouseMode, (void), ())
RP_SDL_VOID(SDL_WarpMouseInWindow, (SDL_Window *window, int x, int y), (window, x, y))

/* ---- Starting, and shutting down, which stops the sound and the timers ---- */

RP_SDL_FUNCTION(int, SDL_Init, (Uint32 flags), (flags))
RP_SDL_FUNCTION(int, SDL_InitSubSystem, (Uint32 flags), (flags))
RP_SDL_VOID(SDL_QuitSubSystem, (Uint32 flags), (flags))
RP_SDL_VOID(SDL_Quit, (void), ())

// clang-format on
