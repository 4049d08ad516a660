/* What <reprise/sdl.h> comes to with REPRISE_DISABLE: plain SDL. Do not include it yourself. */
#ifndef REPRISE_DISABLED_SDL_H
#define REPRISE_DISABLED_SDL_H

#define rp_sdl_open rp_open
#define rp_sdl_system() rp_off_system()
#define rp_sdl_close() rp_close(rp_off_system(), NULL)
#define rp_sdl_seed(name) ((unsigned)rp_seed(rp_off_system(), name))
#define rp_sdl_path(path) rp_path(rp_off_system(), path)
#define rp_sdl_time time
#define rp_sdl_check_surface(surface) ((void)(surface))

#define rp_now_ms(system) ((void)(system), SDL_GetTicks())
#define rp_now_us(system) ((void)(system), SDL_GetTicks64() * 1000)
#define rp_delay_ms(system, duration_ms) ((void)(system), SDL_Delay(duration_ms))
#define rp_delay_us(system, duration_us) rp_delay_ms(system, (Uint32)((duration_us) / 1000))

#define rp_SDL_AddTimer SDL_AddTimer
#define rp_SDL_ClearQueuedAudio SDL_ClearQueuedAudio
#define rp_SDL_CloseAudio SDL_CloseAudio
#define rp_SDL_CloseAudioDevice SDL_CloseAudioDevice
#define rp_SDL_CreateRenderer SDL_CreateRenderer
#define rp_SDL_CreateWindow SDL_CreateWindow
#define rp_SDL_CreateWindowAndRenderer SDL_CreateWindowAndRenderer
#define rp_SDL_Delay SDL_Delay
#define rp_SDL_DestroyRenderer SDL_DestroyRenderer
#define rp_SDL_DestroyWindow SDL_DestroyWindow
#define rp_SDL_FlushEvent SDL_FlushEvent
#define rp_SDL_FlushEvents SDL_FlushEvents
#define rp_SDL_GL_SwapWindow SDL_GL_SwapWindow
#define rp_SDL_GameControllerClose SDL_GameControllerClose
#define rp_SDL_GameControllerFromInstanceID SDL_GameControllerFromInstanceID
#define rp_SDL_GameControllerGetAttached SDL_GameControllerGetAttached
#define rp_SDL_GameControllerGetAxis SDL_GameControllerGetAxis
#define rp_SDL_GameControllerGetButton SDL_GameControllerGetButton
#define rp_SDL_GameControllerGetJoystick SDL_GameControllerGetJoystick
#define rp_SDL_GameControllerName SDL_GameControllerName
#define rp_SDL_GameControllerOpen SDL_GameControllerOpen
#define rp_SDL_GetAudioDeviceStatus SDL_GetAudioDeviceStatus
#define rp_SDL_GetKeyboardState SDL_GetKeyboardState
#define rp_SDL_GetModState SDL_GetModState
#define rp_SDL_GetMouseState SDL_GetMouseState
#define rp_SDL_GetPerformanceCounter SDL_GetPerformanceCounter
#define rp_SDL_GetPerformanceFrequency SDL_GetPerformanceFrequency
#define rp_SDL_GetQueuedAudioSize SDL_GetQueuedAudioSize
#define rp_SDL_GetRelativeMouseState SDL_GetRelativeMouseState
#define rp_SDL_GetRenderer SDL_GetRenderer
#define rp_SDL_GetRendererInfo SDL_GetRendererInfo
#define rp_SDL_GetTicks SDL_GetTicks
#define rp_SDL_GetTicks64 SDL_GetTicks64
#define rp_SDL_GetWindowFlags SDL_GetWindowFlags
#define rp_SDL_GetWindowSize SDL_GetWindowSize
#define rp_SDL_GetWindowSurface SDL_GetWindowSurface
#define rp_SDL_HasEvent SDL_HasEvent
#define rp_SDL_HasEvents SDL_HasEvents
#define rp_SDL_IsGameController SDL_IsGameController
#define rp_SDL_JoystickInstanceID SDL_JoystickInstanceID
#define rp_SDL_MixAudio SDL_MixAudio
#define rp_SDL_NumJoysticks SDL_NumJoysticks
#define rp_SDL_OpenAudio SDL_OpenAudio
#define rp_SDL_OpenAudioDevice SDL_OpenAudioDevice
#define rp_SDL_PauseAudio SDL_PauseAudio
#define rp_SDL_PauseAudioDevice SDL_PauseAudioDevice
#define rp_SDL_PeepEvents SDL_PeepEvents
#define rp_SDL_PollEvent SDL_PollEvent
#define rp_SDL_PumpEvents SDL_PumpEvents
#define rp_SDL_PushEvent SDL_PushEvent
#define rp_SDL_QueueAudio SDL_QueueAudio
#define rp_SDL_Quit SDL_Quit
#define rp_SDL_QuitSubSystem SDL_QuitSubSystem
#define rp_SDL_RemoveTimer SDL_RemoveTimer
#define rp_SDL_RenderPresent SDL_RenderPresent
#define rp_SDL_RenderSetLogicalSize SDL_RenderSetLogicalSize
#define rp_SDL_SetWindowSize SDL_SetWindowSize
#define rp_SDL_UpdateWindowSurface SDL_UpdateWindowSurface
#define rp_SDL_UpdateWindowSurfaceRects SDL_UpdateWindowSurfaceRects
#define rp_SDL_WaitEvent SDL_WaitEvent
#define rp_SDL_WaitEventTimeout SDL_WaitEventTimeout

#endif
