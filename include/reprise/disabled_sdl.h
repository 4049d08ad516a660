/* What <reprise/sdl.h> comes to with REPRISE_DISABLE: plain SDL. Do not include it yourself. */
#ifndef REPRISE_DISABLED_SDL_H
#define REPRISE_DISABLED_SDL_H

#ifdef REPRISE_SDL3
#include <reprise/sdl3_names.h>
#else
#include <reprise/sdl_names.h>
#endif

#define rp_sdl_open rp_open
#define rp_sdl_system() rp_off_system()
#define rp_sdl_close() rp_close(rp_off_system(), NULL)
#define rp_sdl_seed(name) ((unsigned)rp_seed(rp_off_system(), name))
#define rp_sdl_replace_seed(name, own) ((void)(name), (unsigned)(own))
#define rp_sdl_path(path) rp_path(rp_off_system(), path)
#define rp_sdl_time time
#define rp_sdl_check_surface(surface) ((void)(surface))

#ifdef REPRISE_SDL3
#define rp_now_ms(system) ((void)(system), (Uint32)SDL_GetTicks())
#define rp_now_us(system) ((void)(system), SDL_GetTicksNS() / 1000)
#else
#define rp_now_ms(system) ((void)(system), SDL_GetTicks())
#define rp_now_us(system) ((void)(system), SDL_GetTicks64() * 1000)
#endif
#define rp_delay_ms(system, duration_ms) ((void)(system), SDL_Delay(duration_ms))
#define rp_delay_us(system, duration_us) rp_delay_ms(system, (Uint32)((duration_us) / 1000))

#endif
