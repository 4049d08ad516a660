libprogram_la_SOURCES += backends/backend.h backends/null/null.c \
	backends/remote/remote.c backends/remote/remote.h

BUILT_SOURCES = include/reprise/sdl_names.h
MOSTLYCLEANFILES += include/reprise/sdl_names.h
EXTRA_DIST += backends/sdl2/make_names.sh
include/reprise/sdl_names.h: backends/sdl2/make_names.sh include/reprise/sdl_functions.h
	$(AM_V_GEN)$(MKDIR_P) include/reprise && \
	$(SHELL) $(srcdir)/backends/sdl2/make_names.sh $(srcdir)/include/reprise/sdl_functions.h \
		>$@.new && mv $@.new $@

if WITH_SDL
libprogram_la_LIBADD += $(SDL_LIBS)
libprogram_la_SOURCES += \
	backends/sdl/backend.c backends/sdl/backend.h \
	backends/sdl/audio_buffer.c backends/sdl/audio_buffer.h \
	backends/sdl/devices.c backends/sdl/devices.h \
	backends/sdl/display.c backends/sdl/display.h \
	backends/sdl/quiet_stderr.c backends/sdl/quiet_stderr.h \
	backends/sdl/speaker.c backends/sdl/speaker.h \
	backends/sdl/viewport.c backends/sdl/viewport.h \
	backends/sdl/window.c backends/sdl/window.h

pkginclude_HEADERS += \
	include/reprise/disabled_sdl.h \
	include/reprise/replace_sdl.h \
	include/reprise/sdl.h \
	include/reprise/sdl_functions.h
nodist_pkginclude_HEADERS = include/reprise/sdl_names.h

# The SDL2 layer stands on what libreprise exports.
lib_LTLIBRARIES += libreprise-sdl.la
pkgconfig_DATA += reprise-sdl.pc
libreprise_sdl_la_LIBADD = libreprise.la $(SDL_LIBS) $(LAYER_LIBS)
libreprise_sdl_la_CPPFLAGS = $(AM_CPPFLAGS) $(OPENGL_CFLAGS) -include backends/sdl2/real.h
# It finds libreprise beside itself, also in an installation that was moved.
libreprise_sdl_la_LDFLAGS = $(libreprise_la_LDFLAGS) '-Wl,-rpath,$$ORIGIN'
libreprise_sdl_la_SOURCES = \
	backends/sdl2/answer.c backends/sdl2/answer.h \
	backends/sdl2/audio.c backends/sdl2/audio.h \
	backends/sdl2/audio_legacy.c \
	backends/sdl2/calls.c backends/sdl2/calls.h \
	backends/sdl2/capture.c backends/sdl2/capture.h \
	backends/sdl2/controllers.c \
	backends/sdl2/controls.c backends/sdl2/controls.h \
	backends/sdl2/conversion.c backends/sdl2/conversion.h \
	backends/sdl2/cursors.c backends/sdl2/cursors.h \
	backends/sdl2/deliver.c backends/sdl2/deliver.h \
	backends/sdl2/desktop.c backends/sdl2/desktop.h \
	backends/sdl2/digest.c backends/sdl2/digest.h \
	backends/sdl2/display_modes.c \
	backends/sdl2/drawing.h \
	backends/sdl2/drawing_plan.c backends/sdl2/drawing_plan.h \
	backends/sdl2/drops.c backends/sdl2/drops.h \
	backends/sdl2/events.c \
	backends/sdl2/free_waits.c backends/sdl2/free_waits.h \
	backends/sdl2/gather.c backends/sdl2/gather.h \
	backends/sdl2/gather_joysticks.c backends/sdl2/gather_joysticks.h \
	backends/sdl2/imports.c backends/sdl2/imports.h \
	backends/sdl2/input_state.h \
	backends/sdl2/joysticks.c backends/sdl2/joysticks.h \
	backends/sdl2/keyboard_layout.c backends/sdl2/keyboard_layout.h \
	backends/sdl2/layer.c backends/sdl2/layer.h \
	backends/sdl2/library.h \
	backends/sdl2/message_box.c \
	backends/sdl2/opengl.c backends/sdl2/opengl.h \
	backends/sdl2/opengl_calls.c backends/sdl2/opengl_calls.h \
	backends/sdl2/pad_events.c backends/sdl2/pad_events.h \
	backends/sdl2/pads.c backends/sdl2/pads.h \
	backends/sdl2/placement.c backends/sdl2/placement.h \
	backends/sdl2/present.c backends/sdl2/present.h \
	backends/sdl2/queue.c backends/sdl2/queue.h \
	backends/sdl2/real.c backends/sdl2/real.h \
	backends/sdl2/render_copies.c \
	backends/sdl2/render_shapes.c \
	backends/sdl2/render_view.c \
	backends/sdl2/renderer.c \
	backends/sdl2/renderer_info.c backends/sdl2/renderer_info.h \
	backends/sdl2/resize.c backends/sdl2/resize.h \
	backends/sdl2/rumble.c \
	backends/sdl2/run.c backends/sdl2/run.h \
	backends/sdl2/samples.c backends/sdl2/samples.h \
	backends/sdl2/shared_surface.c backends/sdl2/shared_surface.h \
	backends/sdl2/sound.c backends/sdl2/sound.h \
	backends/sdl2/subsystems.c backends/sdl2/subsystems.h \
	backends/sdl2/surface.c \
	backends/sdl2/texture.c backends/sdl2/texture.h \
	backends/sdl2/texture_calls.c \
	backends/sdl2/texture_copy.c backends/sdl2/texture_copy.h \
	backends/sdl2/threads.c \
	backends/sdl2/time.c \
	backends/sdl2/timers.c backends/sdl2/timers.h \
	backends/sdl2/touch.c backends/sdl2/touch.h \
	backends/sdl2/version.c backends/sdl2/version.h \
	backends/sdl2/window.c backends/sdl2/window.h \
	backends/sdl2/window_calls.c \
	backends/sdl2/window_effects.c \
	backends/sdl2/window_input.c backends/sdl2/window_input.h \
	backends/sdl2/release1/canvas.c backends/sdl2/release1/canvas.h \
	backends/sdl2/release1/desktop.c backends/sdl2/release1/desktop.h \
	backends/sdl2/release1/input.c backends/sdl2/release1/input.h \
	backends/sdl2/release1/pads.c backends/sdl2/release1/pads.h \
	backends/sdl2/release1/present.c backends/sdl2/release1/present.h \
	backends/sdl2/release1/rules.c backends/sdl2/release1/rules.h \
	backends/sdl2/release1/state.c backends/sdl2/release1/state.h \
	backends/sdl2/release1/window.c backends/sdl2/release1/window.h \
	backends/openal/functions.h \
	backends/openal/openal.c backends/openal/openal.h \
	backends/opengl/checkpoints.c backends/opengl/checkpoints.h \
	backends/opengl/read_back.c backends/opengl/read_back.h \
	backends/opengl/software.c backends/opengl/software.h \
	backends/sound/mixer.c backends/sound/mixer.h \
	$(machine_sources) \
	$(thread_sources) \
	backends/machine/game_code.c backends/machine/game_code.h \
	backends/machine/libc_entropy.c \
	common/os/imports.c \
	backends/sdl/audio_buffer.c \
	backends/sdl/devices.c \
	backends/sdl/display.c \
	backends/sdl/speaker.c \
	backends/sdl/viewport.c
else
libprogram_la_SOURCES += backends/null/no_window.c
endif

include backends/machine/local.mk
include backends/preload/local.mk
