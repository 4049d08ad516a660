/* The functions of SDL3 that Reprise intercepts. <reprise/sdl_functions.h> explains the rows, and
 * includes this file in place of its own. Do not include it yourself. */

#ifndef RP_SDL_MIME_TYPES
#if SDL_VERSION_ATLEAST(3, 4, 6)
#define RP_SDL_MIME_TYPES const char *const *
#else
#define RP_SDL_MIME_TYPES const char **
#endif
#endif

// clang-format off

/* ---- Events ---- */

RP_SDL_VOID(SDL_PumpEvents, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_PollEvent, (SDL_Event *event), (event), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_WaitEvent, (SDL_Event *event), (event), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_WaitEventTimeout,
    (SDL_Event *event, Sint32 timeoutMS), (event, timeoutMS), ON_GAME_THREAD)
RP_SDL_FUNCTION(int, SDL_PeepEvents,
    (SDL_Event *events, int numevents, SDL_EventAction action, Uint32 minType, Uint32 maxType),
    (events, numevents, action, minType, maxType), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_PushEvent, (SDL_Event *event), (event), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_HasEvent, (Uint32 type), (type), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_HasEvents, (Uint32 minType, Uint32 maxType), (minType, maxType), IN_RUN)
RP_SDL_VOID(SDL_FlushEvent, (Uint32 type), (type), IN_RUN)
RP_SDL_VOID(SDL_FlushEvents, (Uint32 minType, Uint32 maxType), (minType, maxType), IN_RUN)
RP_SDL_VOID(SDL_SetEventFilter,
    (SDL_EventFilter filter, void *userdata), (filter, userdata), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GetEventFilter,
    (SDL_EventFilter *filter, void **userdata), (filter, userdata), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_AddEventWatch,
    (SDL_EventFilter filter, void *userdata), (filter, userdata), IN_RUN)
RP_SDL_VOID(SDL_RemoveEventWatch,
    (SDL_EventFilter filter, void *userdata), (filter, userdata), IN_RUN)
RP_SDL_VOID(SDL_FilterEvents, (SDL_EventFilter filter, void *userdata), (filter, userdata), IN_RUN)
RP_SDL_VOID(SDL_SetEventEnabled, (Uint32 type, bool enabled), (type, enabled), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_EventEnabled, (Uint32 type), (type), IN_RUN)
RP_SDL_VOID(SDL_SetJoystickEventsEnabled, (bool enabled), (enabled), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_JoystickEventsEnabled, (void), (), IN_RUN)
RP_SDL_VOID(SDL_SetGamepadEventsEnabled, (bool enabled), (enabled), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GamepadEventsEnabled, (void), (), IN_RUN)

/* ---- The keyboard and the mouse, of which there is one each ---- */

RP_SDL_FUNCTION(const bool *, SDL_GetKeyboardState, (int *numkeys), (numkeys), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Keymod, SDL_GetModState, (void), (), ON_GAME_THREAD)
RP_SDL_VOID(SDL_SetModState, (SDL_Keymod modstate), (modstate), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Window *, SDL_GetKeyboardFocus, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Keycode, SDL_GetKeyFromScancode,
    (SDL_Scancode scancode, SDL_Keymod modstate, bool key_event),
    (scancode, modstate, key_event), IN_RUN)
RP_SDL_FUNCTION(SDL_Scancode, SDL_GetScancodeFromKey,
    (SDL_Keycode key, SDL_Keymod *modstate), (key, modstate), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_HasKeyboard, (void), (), IN_RUN)
RP_SDL_FUNCTION(SDL_KeyboardID *, SDL_GetKeyboards, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(const char *, SDL_GetKeyboardNameForID,
    (SDL_KeyboardID instance_id), (instance_id), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_HasMouse, (void), (), IN_RUN)
RP_SDL_FUNCTION(SDL_MouseID *, SDL_GetMice, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(const char *, SDL_GetMouseNameForID,
    (SDL_MouseID instance_id), (instance_id), IN_RUN)
RP_SDL_FUNCTION(SDL_MouseButtonFlags, SDL_GetMouseState,
    (float *x, float *y), (x, y), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_MouseButtonFlags, SDL_GetRelativeMouseState,
    (float *x, float *y), (x, y), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_MouseButtonFlags, SDL_GetGlobalMouseState,
    (float *x, float *y), (x, y), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Window *, SDL_GetMouseFocus, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_CaptureMouse, (bool enabled), (enabled), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_WarpMouseGlobal, (float x, float y), (x, y), ON_GAME_THREAD)
RP_SDL_VOID(SDL_WarpMouseInWindow, (SDL_Window *window, float x, float y), (window, x, y), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_SetWindowRelativeMouseMode,
    (SDL_Window *window, bool enabled), (window, enabled), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowRelativeMouseMode,
    (SDL_Window *window), (window), OUR_WINDOW(window))

/* ---- Gamepads and joysticks, which exist only in the recording ---- */

RP_SDL_FUNCTION(bool, SDL_HasJoystick, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_JoystickID *, SDL_GetJoysticks, (int *count), (count), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_HasGamepad, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_JoystickID *, SDL_GetGamepads, (int *count), (count), ON_GAME_THREAD)
RP_SDL_VOID(SDL_UpdateJoysticks, (void), (), ON_GAME_THREAD)
RP_SDL_VOID(SDL_UpdateGamepads, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_IsGamepad, (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_IsJoystickVirtual,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_JoystickID, SDL_AttachVirtualJoystick,
    (const SDL_VirtualJoystickDesc *desc), (desc), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Joystick *, SDL_OpenJoystick,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Gamepad *, SDL_OpenGamepad,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Joystick *, SDL_GetJoystickFromID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Gamepad *, SDL_GetGamepadFromID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Joystick *, SDL_GetJoystickFromPlayerIndex,
    (int player_index), (player_index), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Gamepad *, SDL_GetGamepadFromPlayerIndex,
    (int player_index), (player_index), ON_GAME_THREAD)
RP_SDL_FUNCTION(const char *, SDL_GetJoystickNameForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(const char *, SDL_GetJoystickPathForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_GUID, SDL_GetJoystickGUIDForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_JoystickType, SDL_GetJoystickTypeForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(int, SDL_GetJoystickPlayerIndexForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint16, SDL_GetJoystickVendorForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint16, SDL_GetJoystickProductForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint16, SDL_GetJoystickProductVersionForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(const char *, SDL_GetGamepadNameForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(const char *, SDL_GetGamepadPathForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_GUID, SDL_GetGamepadGUIDForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_GamepadType, SDL_GetGamepadTypeForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_GamepadType, SDL_GetRealGamepadTypeForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(int, SDL_GetGamepadPlayerIndexForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint16, SDL_GetGamepadVendorForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint16, SDL_GetGamepadProductForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint16, SDL_GetGamepadProductVersionForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(char *, SDL_GetGamepadMappingForID,
    (SDL_JoystickID instance_id), (instance_id), ON_GAME_THREAD)
RP_SDL_FUNCTION(char *, SDL_GetGamepadMappingForGUID, (SDL_GUID guid), (guid), ON_GAME_THREAD)
RP_SDL_FUNCTION(int, SDL_AddGamepadMapping, (const char *mapping), (mapping), ON_GAME_THREAD)
RP_SDL_VOID(SDL_CloseJoystick, (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(bool, SDL_JoystickConnected,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(SDL_JoystickID, SDL_GetJoystickID,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(const char *, SDL_GetJoystickName,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(SDL_GUID, SDL_GetJoystickGUID,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(SDL_JoystickType, SDL_GetJoystickType,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(SDL_PropertiesID, SDL_GetJoystickProperties,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(SDL_JoystickConnectionState, SDL_GetJoystickConnectionState,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(SDL_PowerState, SDL_GetJoystickPowerInfo,
    (SDL_Joystick *joystick, int *percent), (joystick, percent), OUR_PAD(joystick))
RP_SDL_FUNCTION(int, SDL_GetJoystickPlayerIndex,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(bool, SDL_SetJoystickPlayerIndex,
    (SDL_Joystick *joystick, int player_index), (joystick, player_index), OUR_PAD(joystick))
RP_SDL_FUNCTION(int, SDL_GetNumJoystickAxes,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(int, SDL_GetNumJoystickButtons,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(int, SDL_GetNumJoystickHats,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(int, SDL_GetNumJoystickBalls,
    (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_FUNCTION(Sint16, SDL_GetJoystickAxis,
    (SDL_Joystick *joystick, int axis), (joystick, axis), OUR_PAD(joystick))
RP_SDL_FUNCTION(bool, SDL_GetJoystickAxisInitialState,
    (SDL_Joystick *joystick, int axis, Sint16 *state), (joystick, axis, state), OUR_PAD(joystick))
RP_SDL_FUNCTION(bool, SDL_GetJoystickButton,
    (SDL_Joystick *joystick, int button), (joystick, button), OUR_PAD(joystick))
RP_SDL_FUNCTION(Uint8, SDL_GetJoystickHat,
    (SDL_Joystick *joystick, int hat), (joystick, hat), OUR_PAD(joystick))
RP_SDL_FUNCTION(bool, SDL_RumbleJoystick,
    (SDL_Joystick *joystick, Uint16 low_frequency_rumble, Uint16 high_frequency_rumble,
     Uint32 duration_ms),
    (joystick, low_frequency_rumble, high_frequency_rumble, duration_ms), OUR_PAD(joystick))
RP_SDL_FUNCTION(bool, SDL_IsJoystickHaptic, (SDL_Joystick *joystick), (joystick), OUR_PAD(joystick))
RP_SDL_VOID(SDL_CloseGamepad, (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(bool, SDL_GamepadConnected, (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_JoystickID, SDL_GetGamepadID,
    (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_Joystick *, SDL_GetGamepadJoystick,
    (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(const char *, SDL_GetGamepadName,
    (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_GamepadType, SDL_GetGamepadType,
    (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_GamepadType, SDL_GetRealGamepadType,
    (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_PropertiesID, SDL_GetGamepadProperties,
    (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_JoystickConnectionState, SDL_GetGamepadConnectionState,
    (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_PowerState, SDL_GetGamepadPowerInfo,
    (SDL_Gamepad *gamepad, int *percent), (gamepad, percent), OUR_PAD(gamepad))
RP_SDL_FUNCTION(int, SDL_GetGamepadPlayerIndex, (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(bool, SDL_SetGamepadPlayerIndex,
    (SDL_Gamepad *gamepad, int player_index), (gamepad, player_index), OUR_PAD(gamepad))
RP_SDL_FUNCTION(char *, SDL_GetGamepadMapping, (SDL_Gamepad *gamepad), (gamepad), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_GamepadBinding **, SDL_GetGamepadBindings,
    (SDL_Gamepad *gamepad, int *count), (gamepad, count), OUR_PAD(gamepad))
RP_SDL_FUNCTION(bool, SDL_GamepadHasAxis,
    (SDL_Gamepad *gamepad, SDL_GamepadAxis axis), (gamepad, axis), OUR_PAD(gamepad))
RP_SDL_FUNCTION(bool, SDL_GamepadHasButton,
    (SDL_Gamepad *gamepad, SDL_GamepadButton button), (gamepad, button), OUR_PAD(gamepad))
RP_SDL_FUNCTION(Sint16, SDL_GetGamepadAxis,
    (SDL_Gamepad *gamepad, SDL_GamepadAxis axis), (gamepad, axis), OUR_PAD(gamepad))
RP_SDL_FUNCTION(bool, SDL_GetGamepadButton,
    (SDL_Gamepad *gamepad, SDL_GamepadButton button), (gamepad, button), OUR_PAD(gamepad))
RP_SDL_FUNCTION(SDL_GamepadButtonLabel, SDL_GetGamepadButtonLabel,
    (SDL_Gamepad *gamepad, SDL_GamepadButton button), (gamepad, button), OUR_PAD(gamepad))
RP_SDL_FUNCTION(bool, SDL_RumbleGamepad,
    (SDL_Gamepad *gamepad, Uint16 low_frequency_rumble, Uint16 high_frequency_rumble,
     Uint32 duration_ms),
    (gamepad, low_frequency_rumble, high_frequency_rumble, duration_ms), OUR_PAD(gamepad))

/* ---- Touch, cursors, and the devices that a game never has ---- */

RP_SDL_FUNCTION(SDL_TouchID *, SDL_GetTouchDevices, (int *count), (count), ON_GAME_THREAD)
RP_SDL_FUNCTION(const char *, SDL_GetTouchDeviceName,
    (SDL_TouchID touchID), (touchID), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_TouchDeviceType, SDL_GetTouchDeviceType,
    (SDL_TouchID touchID), (touchID), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Finger **, SDL_GetTouchFingers,
    (SDL_TouchID touchID, int *count), (touchID, count), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Cursor *, SDL_CreateCursor,
    (const Uint8 *data, const Uint8 *mask, int w, int h, int hot_x, int hot_y),
    (data, mask, w, h, hot_x, hot_y), IN_RUN)
RP_SDL_FUNCTION(SDL_Cursor *, SDL_CreateColorCursor,
    (SDL_Surface *surface, int hot_x, int hot_y), (surface, hot_x, hot_y), IN_RUN)
RP_SDL_FUNCTION(SDL_Cursor *, SDL_CreateSystemCursor, (SDL_SystemCursor id), (id), IN_RUN)
RP_SDL_FUNCTION(SDL_Cursor *, SDL_GetDefaultCursor, (void), (), IN_RUN)
RP_SDL_FUNCTION(SDL_Cursor *, SDL_GetCursor, (void), (), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_SetCursor, (SDL_Cursor *cursor), (cursor), IN_RUN)
RP_SDL_VOID(SDL_DestroyCursor, (SDL_Cursor *cursor), (cursor), IN_RUN)
RP_SDL_FUNCTION(SDL_HapticID *, SDL_GetHaptics, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(SDL_Haptic *, SDL_OpenHaptic, (SDL_HapticID instance_id), (instance_id), IN_RUN)
RP_SDL_FUNCTION(SDL_SensorID *, SDL_GetSensors, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(SDL_CameraID *, SDL_GetCameras, (int *count), (count), IN_RUN)

/* ---- Time and random numbers: timers run on a thread of their own, which takes turns ---- */

RP_SDL_FUNCTION(Uint64, SDL_GetTicks, (void), (), ALWAYS)
RP_SDL_FUNCTION(Uint64, SDL_GetTicksNS, (void), (), ALWAYS)
RP_SDL_FUNCTION(bool, SDL_RemoveTimer, (SDL_TimerID id), (id), ALWAYS)
RP_SDL_FUNCTION(Uint64, SDL_GetPerformanceCounter, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint64, SDL_GetPerformanceFrequency, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_GetCurrentTime, (SDL_Time *ticks), (ticks), ON_GAME_THREAD)
RP_SDL_VOID(SDL_Delay, (Uint32 ms), (ms), ON_GAME_THREAD)
RP_SDL_VOID(SDL_DelayNS, (Uint64 ns), (ns), ON_GAME_THREAD)
RP_SDL_VOID(SDL_DelayPrecise, (Uint64 ns), (ns), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_TimerID, SDL_AddTimer,
    (Uint32 interval, SDL_TimerCallback callback, void *userdata),
    (interval, callback, userdata), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_TimerID, SDL_AddTimerNS,
    (Uint64 interval, SDL_NSTimerCallback callback, void *userdata),
    (interval, callback, userdata), ON_GAME_THREAD)
RP_SDL_VOID(SDL_srand, (Uint64 seed), (seed), ON_GAME_THREAD)
RP_SDL_FUNCTION(Sint32, SDL_rand, (Sint32 n), (n), ON_GAME_THREAD)
RP_SDL_FUNCTION(float, SDL_randf, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(Uint32, SDL_rand_bits, (void), (), ON_GAME_THREAD)

/* ---- Threads: one runs at a time, until it waits or has made many calls ---- */

RP_SDL_FUNCTION(SDL_Thread *, SDL_CreateThreadRuntime,
    (SDL_ThreadFunction fn, const char *name, void *data, SDL_FunctionPointer begin,
     SDL_FunctionPointer end),
    (fn, name, data, begin, end), ALWAYS)
RP_SDL_FUNCTION(SDL_Thread *, SDL_CreateThreadWithPropertiesRuntime,
    (SDL_PropertiesID props, SDL_FunctionPointer begin, SDL_FunctionPointer end),
    (props, begin, end), ALWAYS)
RP_SDL_VOID(SDL_SignalCondition, (SDL_Condition *cond), (cond), ALWAYS)
RP_SDL_VOID(SDL_BroadcastCondition, (SDL_Condition *cond), (cond), ALWAYS)
RP_SDL_VOID(SDL_WaitCondition,
    (SDL_Condition *cond, SDL_Mutex *mutex), (cond, mutex), ON_GAME_THREAD_QUIETLY)
RP_SDL_FUNCTION(bool, SDL_WaitConditionTimeout,
    (SDL_Condition *cond, SDL_Mutex *mutex, Sint32 timeoutMS),
    (cond, mutex, timeoutMS), ON_GAME_THREAD_QUIETLY)
RP_SDL_VOID(SDL_WaitSemaphore, (SDL_Semaphore *sem), (sem), ON_GAME_THREAD_QUIETLY)
RP_SDL_FUNCTION(bool, SDL_WaitSemaphoreTimeout,
    (SDL_Semaphore *sem, Sint32 timeoutMS), (sem, timeoutMS), ON_GAME_THREAD_QUIETLY)
RP_SDL_VOID(SDL_WaitThread, (SDL_Thread *thread, int *status), (thread, status), IN_TURNS)
RP_SDL_FUNCTION(SDL_ThreadState, SDL_GetThreadState, (SDL_Thread *thread), (thread), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_RunOnMainThread,
    (SDL_MainThreadCallback callback, void *userdata, bool wait_complete),
    (callback, userdata, wait_complete), IN_TURNS)
RP_SDL_FUNCTION(int, SDL_GetNumLogicalCPUCores, (void), (), IN_TURNS)
RP_SDL_VOID(SDL_LockMutex, (SDL_Mutex *mutex), (mutex), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_TryLockMutex, (SDL_Mutex *mutex), (mutex), IN_TURNS)
RP_SDL_VOID(SDL_LockRWLockForReading, (SDL_RWLock *rwlock), (rwlock), IN_TURNS)
RP_SDL_VOID(SDL_LockRWLockForWriting, (SDL_RWLock *rwlock), (rwlock), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_TryLockRWLockForReading, (SDL_RWLock *rwlock), (rwlock), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_TryLockRWLockForWriting, (SDL_RWLock *rwlock), (rwlock), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_TryWaitSemaphore, (SDL_Semaphore *sem), (sem), IN_TURNS)
RP_SDL_FUNCTION(Uint32, SDL_GetSemaphoreValue, (SDL_Semaphore *sem), (sem), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_ShouldInit, (SDL_InitState *state), (state), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_ShouldQuit, (SDL_InitState *state), (state), IN_TURNS)
RP_SDL_VOID(SDL_LockSpinlock, (SDL_SpinLock *lock), (lock), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_TryLockSpinlock, (SDL_SpinLock *lock), (lock), IN_TURNS)
RP_SDL_FUNCTION(int, SDL_GetAtomicInt, (SDL_AtomicInt *a), (a), IN_TURNS)
RP_SDL_FUNCTION(int, SDL_AddAtomicInt, (SDL_AtomicInt *a, int v), (a, v), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_CompareAndSwapAtomicInt,
    (SDL_AtomicInt *a, int oldval, int newval), (a, oldval, newval), IN_TURNS)
RP_SDL_FUNCTION(Uint32, SDL_GetAtomicU32, (SDL_AtomicU32 *a), (a), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_CompareAndSwapAtomicU32,
    (SDL_AtomicU32 *a, Uint32 oldval, Uint32 newval), (a, oldval, newval), IN_TURNS)
RP_SDL_FUNCTION(void *, SDL_GetAtomicPointer, (void **a), (a), IN_TURNS)
RP_SDL_FUNCTION(bool, SDL_CompareAndSwapAtomicPointer,
    (void **a, void *oldval, void *newval), (a, oldval, newval), IN_TURNS)

/* ---- Files: a read or a write is done by the time that the call returns ---- */

RP_SDL_FUNCTION(SDL_AsyncIO *, SDL_AsyncIOFromFile,
    (const char *file, const char *mode), (file, mode), IN_RUN)
RP_SDL_FUNCTION(SDL_AsyncIOQueue *, SDL_CreateAsyncIOQueue, (void), (), IN_RUN)
RP_SDL_FUNCTION(Sint64, SDL_GetAsyncIOSize, (SDL_AsyncIO *asyncio), (asyncio), OUR_HANDLE(asyncio))
RP_SDL_FUNCTION(bool, SDL_ReadAsyncIO,
    (SDL_AsyncIO *asyncio, void *ptr, Uint64 offset, Uint64 size, SDL_AsyncIOQueue *queue,
     void *userdata),
    (asyncio, ptr, offset, size, queue, userdata), OUR_HANDLE(asyncio))
RP_SDL_FUNCTION(bool, SDL_WriteAsyncIO,
    (SDL_AsyncIO *asyncio, void *ptr, Uint64 offset, Uint64 size, SDL_AsyncIOQueue *queue,
     void *userdata),
    (asyncio, ptr, offset, size, queue, userdata), OUR_HANDLE(asyncio))
RP_SDL_FUNCTION(bool, SDL_CloseAsyncIO,
    (SDL_AsyncIO *asyncio, bool flush, SDL_AsyncIOQueue *queue, void *userdata),
    (asyncio, flush, queue, userdata), OUR_HANDLE(asyncio))
RP_SDL_VOID(SDL_DestroyAsyncIOQueue, (SDL_AsyncIOQueue *queue), (queue), OUR_HANDLE(queue))
RP_SDL_FUNCTION(bool, SDL_GetAsyncIOResult,
    (SDL_AsyncIOQueue *queue, SDL_AsyncIOOutcome *outcome), (queue, outcome), OUR_HANDLE(queue))
RP_SDL_FUNCTION(bool, SDL_WaitAsyncIOResult,
    (SDL_AsyncIOQueue *queue, SDL_AsyncIOOutcome *outcome, Sint32 timeoutMS),
    (queue, outcome, timeoutMS), OUR_HANDLE(queue))
RP_SDL_VOID(SDL_SignalAsyncIOQueue, (SDL_AsyncIOQueue *queue), (queue), OUR_HANDLE(queue))
RP_SDL_FUNCTION(bool, SDL_LoadFileAsync,
    (const char *file, SDL_AsyncIOQueue *queue, void *userdata),
    (file, queue, userdata), OUR_HANDLE(queue))
RP_SDL_FUNCTION(SDL_Storage *, SDL_OpenUserStorage,
    (const char *org, const char *app, SDL_PropertiesID props), (org, app, props), IN_RUN)

/* ---- Sound: a device has the format asked for, and the callbacks of all share a thread ---- */

RP_SDL_FUNCTION(const char *, SDL_GetCurrentAudioDriver, (void), (), IN_RUN)
RP_SDL_FUNCTION(SDL_AudioDeviceID *, SDL_GetAudioPlaybackDevices, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(SDL_AudioDeviceID *, SDL_GetAudioRecordingDevices, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(const char *, SDL_GetAudioDeviceName, (SDL_AudioDeviceID devid), (devid), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GetAudioDeviceFormat,
    (SDL_AudioDeviceID devid, SDL_AudioSpec *spec, int *sample_frames),
    (devid, spec, sample_frames), IN_RUN)
RP_SDL_FUNCTION(SDL_AudioStream *, SDL_CreateAudioStream,
    (const SDL_AudioSpec *src_spec, const SDL_AudioSpec *dst_spec), (src_spec, dst_spec), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_SetAudioStreamFormat,
    (SDL_AudioStream *stream, const SDL_AudioSpec *src_spec, const SDL_AudioSpec *dst_spec),
    (stream, src_spec, dst_spec), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_ConvertAudioSamples,
    (const SDL_AudioSpec *src_spec, const Uint8 *src_data, int src_len,
     const SDL_AudioSpec *dst_spec, Uint8 **dst_data, int *dst_len),
    (src_spec, src_data, src_len, dst_spec, dst_data, dst_len), IN_RUN)
RP_SDL_FUNCTION(SDL_AudioDeviceID, SDL_OpenAudioDevice,
    (SDL_AudioDeviceID devid, const SDL_AudioSpec *spec), (devid, spec), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_AudioStream *, SDL_OpenAudioDeviceStream,
    (SDL_AudioDeviceID devid, const SDL_AudioSpec *spec, SDL_AudioStreamCallback callback,
     void *userdata),
    (devid, spec, callback, userdata), ON_GAME_THREAD)
RP_SDL_VOID(SDL_CloseAudioDevice, (SDL_AudioDeviceID devid), (devid), OUR_AUDIO(devid))
RP_SDL_FUNCTION(bool, SDL_PauseAudioDevice, (SDL_AudioDeviceID devid), (devid), OUR_AUDIO(devid))
RP_SDL_FUNCTION(bool, SDL_ResumeAudioDevice, (SDL_AudioDeviceID devid), (devid), OUR_AUDIO(devid))
RP_SDL_FUNCTION(bool, SDL_AudioDevicePaused, (SDL_AudioDeviceID devid), (devid), OUR_AUDIO(devid))
RP_SDL_FUNCTION(float, SDL_GetAudioDeviceGain, (SDL_AudioDeviceID devid), (devid), OUR_AUDIO(devid))
RP_SDL_FUNCTION(bool, SDL_SetAudioDeviceGain,
    (SDL_AudioDeviceID devid, float gain), (devid, gain), OUR_AUDIO(devid))
RP_SDL_FUNCTION(bool, SDL_SetAudioPostmixCallback,
    (SDL_AudioDeviceID devid, SDL_AudioPostmixCallback callback, void *userdata),
    (devid, callback, userdata), OUR_AUDIO(devid))
RP_SDL_FUNCTION(bool, SDL_BindAudioStream,
    (SDL_AudioDeviceID devid, SDL_AudioStream *stream), (devid, stream), OUR_AUDIO(devid))
RP_SDL_FUNCTION(bool, SDL_BindAudioStreams,
    (SDL_AudioDeviceID devid, SDL_AudioStream *const *streams, int num_streams),
    (devid, streams, num_streams), OUR_AUDIO(devid))
RP_SDL_VOID(SDL_UnbindAudioStreams,
    (SDL_AudioStream *const *streams, int num_streams), (streams, num_streams), IN_RUN)
RP_SDL_VOID(SDL_UnbindAudioStream, (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_VOID(SDL_DestroyAudioStream, (SDL_AudioStream *stream), (stream), IN_RUN)
RP_SDL_FUNCTION(SDL_AudioDeviceID, SDL_GetAudioStreamDevice,
    (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_FUNCTION(bool, SDL_PauseAudioStreamDevice,
    (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_FUNCTION(bool, SDL_ResumeAudioStreamDevice,
    (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_FUNCTION(bool, SDL_AudioStreamDevicePaused,
    (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_FUNCTION(bool, SDL_LockAudioStream, (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_FUNCTION(bool, SDL_UnlockAudioStream,
    (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_FUNCTION(int, SDL_GetAudioStreamQueued,
    (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))
RP_SDL_FUNCTION(int, SDL_GetAudioStreamAvailable,
    (SDL_AudioStream *stream), (stream), OUR_STREAM(stream))

/* ---- Windows: their sizes are input, and a replay gives its own windows the recorded ones ---- */

RP_SDL_FUNCTION(SDL_Window *, SDL_CreateWindow,
    (const char *title, int w, int h, SDL_WindowFlags flags), (title, w, h, flags), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Window *, SDL_CreateWindowWithProperties,
    (SDL_PropertiesID props), (props), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Window *, SDL_CreatePopupWindow,
    (SDL_Window *parent, int offset_x, int offset_y, int w, int h, SDL_WindowFlags flags),
    (parent, offset_x, offset_y, w, h, flags), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_CreateWindowAndRenderer,
    (const char *title, int width, int height, SDL_WindowFlags window_flags, SDL_Window **window,
     SDL_Renderer **renderer),
    (title, width, height, window_flags, window, renderer), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Window *, SDL_GetGrabbedWindow, (void), (), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Window **, SDL_GetWindows, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(SDL_Window *, SDL_GetWindowFromID, (SDL_WindowID id), (id), IN_RUN)
RP_SDL_FUNCTION(SDL_Window *, SDL_GetWindowFromEvent, (const SDL_Event *event), (event), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GetWindowBordersSize,
    (SDL_Window *window, int *top, int *left, int *bottom, int *right),
    (window, top, left, bottom, right), IN_RUN)
RP_SDL_VOID(SDL_DestroyWindow, (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_WindowID, SDL_GetWindowID, (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_ShowWindow, (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_HideWindow, (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowResizable,
    (SDL_Window *window, bool resizable), (window, resizable), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowBordered,
    (SDL_Window *window, bool bordered), (window, bordered), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowSize,
    (SDL_Window *window, int *w, int *h), (window, w, h), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowSizeInPixels,
    (SDL_Window *window, int *w, int *h), (window, w, h), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowMinimumSize,
    (SDL_Window *window, int *w, int *h), (window, w, h), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowMaximumSize,
    (SDL_Window *window, int *w, int *h), (window, w, h), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_Window *, SDL_GetWindowParent,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowSafeArea,
    (SDL_Window *window, SDL_Rect *rect), (window, rect), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(float, SDL_GetWindowPixelDensity,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(float, SDL_GetWindowDisplayScale,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowAspectRatio,
    (SDL_Window *window, float *min_aspect, float *max_aspect),
    (window, min_aspect, max_aspect), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_WindowFlags, SDL_GetWindowFlags,
    (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowSize,
    (SDL_Window *window, int w, int h), (window, w, h), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowMinimumSize,
    (SDL_Window *window, int min_w, int min_h), (window, min_w, min_h), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowMaximumSize,
    (SDL_Window *window, int max_w, int max_h), (window, max_w, max_h), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowAspectRatio,
    (SDL_Window *window, float min_aspect, float max_aspect),
    (window, min_aspect, max_aspect), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowFullscreen,
    (SDL_Window *window, bool fullscreen), (window, fullscreen), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowPosition,
    (SDL_Window *window, int x, int y), (window, x, y), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowPosition,
    (SDL_Window *window, int *x, int *y), (window, x, y), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowMouseGrab,
    (SDL_Window *window, bool grabbed), (window, grabbed), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowKeyboardGrab,
    (SDL_Window *window, bool grabbed), (window, grabbed), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowMouseGrab, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowKeyboardGrab, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowMouseRect,
    (SDL_Window *window, const SDL_Rect *rect), (window, rect), OUR_WINDOW(window))
RP_SDL_FUNCTION(const SDL_Rect *, SDL_GetWindowMouseRect,
    (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowShape,
    (SDL_Window *window, SDL_Surface *shape), (window, shape), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowOpacity,
    (SDL_Window *window, float opacity), (window, opacity), OUR_WINDOW(window))
RP_SDL_FUNCTION(float, SDL_GetWindowOpacity, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowHitTest,
    (SDL_Window *window, SDL_HitTest callback, void *callback_data),
    (window, callback, callback_data), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_FlashWindow,
    (SDL_Window *window, SDL_FlashOperation operation), (window, operation), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SyncWindow, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_RaiseWindow, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_MaximizeWindow, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_MinimizeWindow, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_RestoreWindow, (SDL_Window *window), (window), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowIcon,
    (SDL_Window *window, SDL_Surface *icon), (window, icon), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowAlwaysOnTop,
    (SDL_Window *window, bool on_top), (window, on_top), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowFocusable,
    (SDL_Window *window, bool focusable), (window, focusable), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowParent,
    (SDL_Window *window, SDL_Window *parent), (window, parent), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowModal,
    (SDL_Window *window, bool modal), (window, modal), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_ShowWindowSystemMenu,
    (SDL_Window *window, int x, int y), (window, x, y), OUR_WINDOW(window))

/* ---- The window's surface: an update ends an iteration, and what it shows is checked ---- */

RP_SDL_FUNCTION(SDL_Surface *, SDL_GetWindowSurface,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_WindowHasSurface, (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_DestroyWindowSurface,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowSurfaceVSync,
    (SDL_Window *window, int vsync), (window, vsync), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GetWindowSurfaceVSync,
    (SDL_Window *window, int *vsync), (window, vsync), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_UpdateWindowSurface, (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_UpdateWindowSurfaceRects,
    (SDL_Window *window, const SDL_Rect *rects, int numrects),
    (window, rects, numrects), KNOWN_WINDOW(window))

/* ---- Renderers: their calls are checked, and a replay draws only where pixels are needed ---- */

RP_SDL_FUNCTION(SDL_Renderer *, SDL_CreateRenderer,
    (SDL_Window *window, const char *name), (window, name), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_Renderer *, SDL_GetRenderer,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_Renderer *, SDL_CreateRendererWithProperties,
    (SDL_PropertiesID props), (props), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_RenderPresent, (SDL_Renderer *renderer), (renderer), IN_RUN)
RP_SDL_VOID(SDL_DestroyRenderer, (SDL_Renderer *renderer), (renderer), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(const char *, SDL_GetRendererName,
    (SDL_Renderer *renderer), (renderer), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_GetRenderOutputSize,
    (SDL_Renderer *renderer, int *w, int *h), (renderer, w, h), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderVSync,
    (SDL_Renderer *renderer, int vsync), (renderer, vsync), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_GetRenderVSync,
    (SDL_Renderer *renderer, int *vsync), (renderer, vsync), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(SDL_Surface *, SDL_RenderReadPixels,
    (SDL_Renderer *renderer, const SDL_Rect *rect), (renderer, rect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderTarget,
    (SDL_Renderer *renderer, SDL_Texture *texture), (renderer, texture), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(SDL_Texture *, SDL_GetRenderTarget,
    (SDL_Renderer *renderer), (renderer), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderLogicalPresentation,
    (SDL_Renderer *renderer, int w, int h, SDL_RendererLogicalPresentation mode),
    (renderer, w, h, mode), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderScale,
    (SDL_Renderer *renderer, float scaleX, float scaleY),
    (renderer, scaleX, scaleY), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderViewport,
    (SDL_Renderer *renderer, const SDL_Rect *rect), (renderer, rect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderClipRect,
    (SDL_Renderer *renderer, const SDL_Rect *rect), (renderer, rect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderColorScale,
    (SDL_Renderer *renderer, float scale), (renderer, scale), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderDrawBlendMode,
    (SDL_Renderer *renderer, SDL_BlendMode blendMode),
    (renderer, blendMode), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_GetRenderDrawBlendMode,
    (SDL_Renderer *renderer, SDL_BlendMode *blendMode),
    (renderer, blendMode), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderCoordinatesFromWindow,
    (SDL_Renderer *renderer, float window_x, float window_y, float *x, float *y),
    (renderer, window_x, window_y, x, y), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderCoordinatesToWindow,
    (SDL_Renderer *renderer, float x, float y, float *window_x, float *window_y),
    (renderer, x, y, window_x, window_y), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_ConvertEventToRenderCoordinates,
    (SDL_Renderer *renderer, SDL_Event *event), (renderer, event), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderClear, (SDL_Renderer *renderer), (renderer), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderPoint,
    (SDL_Renderer *renderer, float x, float y), (renderer, x, y), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderPoints,
    (SDL_Renderer *renderer, const SDL_FPoint *points, int count),
    (renderer, points, count), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderLine,
    (SDL_Renderer *renderer, float x1, float y1, float x2, float y2),
    (renderer, x1, y1, x2, y2), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderLines,
    (SDL_Renderer *renderer, const SDL_FPoint *points, int count),
    (renderer, points, count), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderRect,
    (SDL_Renderer *renderer, const SDL_FRect *rect), (renderer, rect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderRects,
    (SDL_Renderer *renderer, const SDL_FRect *rects, int count),
    (renderer, rects, count), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderFillRect,
    (SDL_Renderer *renderer, const SDL_FRect *rect), (renderer, rect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderFillRects,
    (SDL_Renderer *renderer, const SDL_FRect *rects, int count),
    (renderer, rects, count), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderTexture,
    (SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *srcrect,
     const SDL_FRect *dstrect),
    (renderer, texture, srcrect, dstrect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderTextureRotated,
    (SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *srcrect,
     const SDL_FRect *dstrect, double angle, const SDL_FPoint *center, SDL_FlipMode flip),
    (renderer, texture, srcrect, dstrect, angle, center, flip), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderTextureAffine,
    (SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *srcrect,
     const SDL_FPoint *origin, const SDL_FPoint *right, const SDL_FPoint *down),
    (renderer, texture, srcrect, origin, right, down), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderTextureTiled,
    (SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *srcrect, float scale,
     const SDL_FRect *dstrect),
    (renderer, texture, srcrect, scale, dstrect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderTexture9Grid,
    (SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *srcrect, float left_width,
     float right_width, float top_height, float bottom_height, float scale,
     const SDL_FRect *dstrect),
    (renderer, texture, srcrect, left_width, right_width, top_height, bottom_height, scale,
     dstrect), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderGeometry,
    (SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Vertex *vertices, int num_vertices,
     const int *indices, int num_indices),
    (renderer, texture, vertices, num_vertices, indices, num_indices), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderGeometryRaw,
    (SDL_Renderer *renderer, SDL_Texture *texture, const float *xy, int xy_stride,
     const SDL_FColor *color, int color_stride, const float *uv, int uv_stride, int num_vertices,
     const void *indices, int num_indices, int size_indices),
    (renderer, texture, xy, xy_stride, color, color_stride, uv, uv_stride, num_vertices, indices,
     num_indices, size_indices), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_RenderDebugText,
    (SDL_Renderer *renderer, float x, float y, const char *str),
    (renderer, x, y, str), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(SDL_Texture *, SDL_CreateTexture,
    (SDL_Renderer *renderer, SDL_PixelFormat format, SDL_TextureAccess access, int w, int h),
    (renderer, format, access, w, h), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(SDL_Texture *, SDL_CreateTextureFromSurface,
    (SDL_Renderer *renderer, SDL_Surface *surface), (renderer, surface), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(SDL_Texture *, SDL_CreateTextureWithProperties,
    (SDL_Renderer *renderer, SDL_PropertiesID props), (renderer, props), OUR_RENDERER(renderer))
RP_SDL_VOID(SDL_DestroyTexture, (SDL_Texture *texture), (texture), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_SetTextureBlendMode,
    (SDL_Texture *texture, SDL_BlendMode blendMode), (texture, blendMode), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_GetTextureBlendMode,
    (SDL_Texture *texture, SDL_BlendMode *blendMode), (texture, blendMode), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_UpdateTexture,
    (SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch),
    (texture, rect, pixels, pitch), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_UpdateYUVTexture,
    (SDL_Texture *texture, const SDL_Rect *rect, const Uint8 *Yplane, int Ypitch,
     const Uint8 *Uplane, int Upitch, const Uint8 *Vplane, int Vpitch),
    (texture, rect, Yplane, Ypitch, Uplane, Upitch, Vplane, Vpitch), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_UpdateNVTexture,
    (SDL_Texture *texture, const SDL_Rect *rect, const Uint8 *Yplane, int Ypitch,
     const Uint8 *UVplane, int UVpitch),
    (texture, rect, Yplane, Ypitch, UVplane, UVpitch), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_LockTexture,
    (SDL_Texture *texture, const SDL_Rect *rect, void **pixels, int *pitch),
    (texture, rect, pixels, pitch), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_LockTextureToSurface,
    (SDL_Texture *texture, const SDL_Rect *rect, SDL_Surface **surface),
    (texture, rect, surface), OUR_TEXTURE(texture))
RP_SDL_VOID(SDL_UnlockTexture, (SDL_Texture *texture), (texture), OUR_TEXTURE(texture))

/* ---- OpenGL: without a display Mesa draws in software, and its pixels are checked ---- */

RP_SDL_FUNCTION(bool, SDL_GL_LoadLibrary, (const char *path), (path), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_GL_SetSwapInterval, (int interval), (interval), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_GL_GetSwapInterval, (int *interval), (interval), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_GLContext, SDL_GL_CreateContext,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GL_MakeCurrent,
    (SDL_Window *window, SDL_GLContext context), (window, context), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_GL_SwapWindow, (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_Window *, SDL_GL_GetCurrentWindow, (void), (), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GL_GetAttribute, (SDL_GLAttr attr, int *value), (attr, value), IN_RUN)
RP_SDL_FUNCTION(SDL_FunctionPointer, SDL_GL_GetProcAddress, (const char *proc), (proc), IN_RUN)

/* ---- The GPU API: a picture ends an iteration, and is not checked ---- */

RP_SDL_FUNCTION(SDL_GPUDevice *, SDL_CreateGPUDevice,
    ( SDL_GPUShaderFormat format_flags, bool debug_mode, const char *name),
    (format_flags, debug_mode, name), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_GPUDevice *, SDL_CreateGPUDeviceWithProperties,
    ( SDL_PropertiesID props), (props), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_AcquireGPUSwapchainTexture,
    ( SDL_GPUCommandBuffer *command_buffer, SDL_Window *window, SDL_GPUTexture **swapchain_texture,
     Uint32 *swapchain_texture_width, Uint32 *swapchain_texture_height),
    (command_buffer, window, swapchain_texture, swapchain_texture_width, swapchain_texture_height),
     ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_WaitAndAcquireGPUSwapchainTexture,
    ( SDL_GPUCommandBuffer *command_buffer, SDL_Window *window, SDL_GPUTexture **swapchain_texture,
     Uint32 *swapchain_texture_width, Uint32 *swapchain_texture_height),
    (command_buffer, window, swapchain_texture, swapchain_texture_width, swapchain_texture_height),
     ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_SubmitGPUCommandBuffer,
    ( SDL_GPUCommandBuffer *command_buffer), (command_buffer), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_GPUFence *, SDL_SubmitGPUCommandBufferAndAcquireFence,
    ( SDL_GPUCommandBuffer *command_buffer), (command_buffer), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_QueryGPUFence,
    ( SDL_GPUDevice *device, SDL_GPUFence *fence), (device, fence), ON_GAME_THREAD)

/* ---- The desktop, which is the same on every machine but for what is recorded of it ---- */

RP_SDL_FUNCTION(const char *, SDL_GetCurrentVideoDriver, (void), (), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayID *, SDL_GetDisplays, (int *count), (count), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayID, SDL_GetPrimaryDisplay, (void), (), IN_RUN)
RP_SDL_FUNCTION(const char *, SDL_GetDisplayName, (SDL_DisplayID displayID), (displayID), IN_RUN)
RP_SDL_FUNCTION(SDL_PropertiesID, SDL_GetDisplayProperties,
    (SDL_DisplayID displayID), (displayID), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GetDisplayBounds,
    (SDL_DisplayID displayID, SDL_Rect *rect), (displayID, rect), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GetDisplayUsableBounds,
    (SDL_DisplayID displayID, SDL_Rect *rect), (displayID, rect), IN_RUN)
RP_SDL_FUNCTION(float, SDL_GetDisplayContentScale, (SDL_DisplayID displayID), (displayID), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayOrientation, SDL_GetNaturalDisplayOrientation,
    (SDL_DisplayID displayID), (displayID), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayOrientation, SDL_GetCurrentDisplayOrientation,
    (SDL_DisplayID displayID), (displayID), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayMode **, SDL_GetFullscreenDisplayModes,
    (SDL_DisplayID displayID, int *count), (displayID, count), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_GetClosestFullscreenDisplayMode,
    (SDL_DisplayID displayID, int w, int h, float refresh_rate, bool include_high_density_modes,
     SDL_DisplayMode *closest),
    (displayID, w, h, refresh_rate, include_high_density_modes, closest), IN_RUN)
RP_SDL_FUNCTION(const SDL_DisplayMode *, SDL_GetDesktopDisplayMode,
    (SDL_DisplayID displayID), (displayID), IN_RUN)
RP_SDL_FUNCTION(const SDL_DisplayMode *, SDL_GetCurrentDisplayMode,
    (SDL_DisplayID displayID), (displayID), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayID, SDL_GetDisplayForPoint, (const SDL_Point *point), (point), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayID, SDL_GetDisplayForRect, (const SDL_Rect *rect), (rect), IN_RUN)
RP_SDL_FUNCTION(SDL_SystemTheme, SDL_GetSystemTheme, (void), (), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_EnableScreenSaver, (void), (), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_DisableScreenSaver, (void), (), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_OpenURL, (const char *url), (url), IN_RUN)
RP_SDL_FUNCTION(SDL_PowerState, SDL_GetPowerInfo,
    (int *seconds, int *percent), (seconds, percent), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_ShowSimpleMessageBox,
    (SDL_MessageBoxFlags flags, const char *title, const char *message, SDL_Window *window),
    (flags, title, message, window), IN_RUN)
RP_SDL_FUNCTION(SDL_DisplayID, SDL_GetDisplayForWindow,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_PixelFormat, SDL_GetWindowPixelFormat,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(const SDL_DisplayMode *, SDL_GetWindowFullscreenMode,
    (SDL_Window *window), (window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowFullscreenMode,
    (SDL_Window *window, const SDL_DisplayMode *mode), (window, mode), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_ShowMessageBox,
    (const SDL_MessageBoxData *messageboxdata, int *buttonid),
    (messageboxdata, buttonid), ON_GAME_THREAD)
RP_SDL_VOID(SDL_ShowOpenFileDialog,
    (SDL_DialogFileCallback callback, void *userdata, SDL_Window *window,
     const SDL_DialogFileFilter *filters, int nfilters, const char *default_location,
     bool allow_many),
    (callback, userdata, window, filters, nfilters, default_location, allow_many), ON_GAME_THREAD)
RP_SDL_VOID(SDL_ShowSaveFileDialog,
    (SDL_DialogFileCallback callback, void *userdata, SDL_Window *window,
     const SDL_DialogFileFilter *filters, int nfilters, const char *default_location),
    (callback, userdata, window, filters, nfilters, default_location), ON_GAME_THREAD)
RP_SDL_VOID(SDL_ShowOpenFolderDialog,
    (SDL_DialogFileCallback callback, void *userdata, SDL_Window *window,
     const char *default_location, bool allow_many),
    (callback, userdata, window, default_location, allow_many), ON_GAME_THREAD)
RP_SDL_VOID(SDL_ShowFileDialogWithProperties,
    (SDL_FileDialogType type, SDL_DialogFileCallback callback, void *userdata,
     SDL_PropertiesID props),
    (type, callback, userdata, props), ON_GAME_THREAD)
RP_SDL_FUNCTION(SDL_Tray *, SDL_CreateTray,
    (SDL_Surface *icon, const char *tooltip), (icon, tooltip), ON_GAME_THREAD)
RP_SDL_FUNCTION(bool, SDL_SetClipboardText, (const char *text), (text), WITH_VIDEO)
RP_SDL_FUNCTION(char *, SDL_GetClipboardText, (void), (), WITH_VIDEO)
RP_SDL_FUNCTION(bool, SDL_HasClipboardText, (void), (), WITH_VIDEO)
RP_SDL_FUNCTION(bool, SDL_SetClipboardData,
    (SDL_ClipboardDataCallback callback, SDL_ClipboardCleanupCallback cleanup, void *userdata,
     RP_SDL_MIME_TYPES mime_types, size_t num_mime_types),
    (callback, cleanup, userdata, mime_types, num_mime_types), WITH_VIDEO)
RP_SDL_FUNCTION(void *, SDL_GetClipboardData,
    (const char *mime_type, size_t *size), (mime_type, size), WITH_VIDEO)
RP_SDL_FUNCTION(bool, SDL_HasClipboardData, (const char *mime_type), (mime_type), WITH_VIDEO)
RP_SDL_FUNCTION(char **, SDL_GetClipboardMimeTypes,
    (size_t *num_mime_types), (num_mime_types), WITH_VIDEO)
RP_SDL_FUNCTION(bool, SDL_ClearClipboardData, (void), (), WITH_VIDEO)
RP_SDL_FUNCTION(bool, SDL_SetPrimarySelectionText, (const char *text), (text), WITH_VIDEO)
RP_SDL_FUNCTION(char *, SDL_GetPrimarySelectionText, (void), (), WITH_VIDEO)
RP_SDL_FUNCTION(bool, SDL_HasPrimarySelectionText, (void), (), WITH_VIDEO)

/* ---- Starting, and shutting down, which stops the sound and the timers ---- */

RP_SDL_FUNCTION(bool, SDL_Init, (SDL_InitFlags flags), (flags), ALWAYS)
RP_SDL_FUNCTION(bool, SDL_InitSubSystem, (SDL_InitFlags flags), (flags), ALWAYS)
RP_SDL_VOID(SDL_QuitSubSystem, (SDL_InitFlags flags), (flags), ALWAYS)
RP_SDL_VOID(SDL_Quit, (void), (), ALWAYS)
RP_SDL_FUNCTION(SDL_InitFlags, SDL_WasInit, (SDL_InitFlags flags), (flags), IN_RUN)

/* ---- New in SDL 3.4 ---- */

#if SDL_VERSION_ATLEAST(3, 4, 0)
RP_SDL_FUNCTION(bool, SDL_RenderTexture9GridTiled,
    (SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *srcrect, float left_width,
     float right_width, float top_height, float bottom_height, float scale,
     const SDL_FRect *dstrect, float tileScale),
    (renderer, texture, srcrect, left_width, right_width, top_height, bottom_height, scale, dstrect,
     tileScale), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetRenderTextureAddressMode,
    (SDL_Renderer *renderer, SDL_TextureAddressMode u_mode, SDL_TextureAddressMode v_mode),
    (renderer, u_mode, v_mode), OUR_RENDERER(renderer))
RP_SDL_FUNCTION(bool, SDL_SetTexturePalette,
    (SDL_Texture *texture, SDL_Palette *palette), (texture, palette), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(SDL_Palette *, SDL_GetTexturePalette,
    (SDL_Texture *texture), (texture), OUR_TEXTURE(texture))
RP_SDL_FUNCTION(bool, SDL_SetWindowProgressState,
    (SDL_Window *window, SDL_ProgressState state), (window, state), OUR_WINDOW(window))
RP_SDL_FUNCTION(bool, SDL_SetWindowProgressValue,
    (SDL_Window *window, float value), (window, value), OUR_WINDOW(window))
RP_SDL_FUNCTION(SDL_Renderer *, SDL_CreateGPURenderer,
    (SDL_GPUDevice *device, SDL_Window *window), (device, window), KNOWN_WINDOW(window))
RP_SDL_FUNCTION(SDL_Cursor *, SDL_CreateAnimatedCursor,
    (SDL_CursorFrameInfo *frames, int frame_count, int hot_x, int hot_y),
    (frames, frame_count, hot_x, hot_y), IN_RUN)
RP_SDL_FUNCTION(bool, SDL_SetRelativeMouseTransform,
    (SDL_MouseMotionTransformCallback callback, void *userdata), (callback, userdata), IN_RUN)
#endif

/* ---- Written by hand, in terms of the rows above ---- */

#ifdef RP_SDL_SPECIAL
RP_SDL_SPECIAL(int, SDL_EnterAppMainCallbacks,
    (int argc, char **argv, SDL_AppInit_func init, SDL_AppIterate_func iterate,
     SDL_AppEvent_func event, SDL_AppQuit_func quit))
RP_SDL_SPECIAL(bool, SDL_RenderDebugTextFormat,
    (SDL_Renderer *renderer, float x, float y, const char *format, ...))
#endif

// clang-format on
