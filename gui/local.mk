libprogram_la_SOURCES += gui/gui.h

if WITH_SDL
AM_CPPFLAGS += $(GUI_CFLAGS)
libprogram_la_LIBADD += $(GUI_LIBS) -lm
libprogram_la_SOURCES += \
	gui/dialog/actions.c gui/dialog/actions.h \
	gui/dialog/details.c gui/dialog/details.h \
	gui/dialog/dialog.c gui/dialog/dialog.h \
	gui/dialog/key_bindings.c gui/dialog/key_bindings.h \
	gui/dialog/modals.c gui/dialog/modals.h \
	gui/dialog/model.c gui/dialog/model.h \
	gui/dialog/recordings.c gui/dialog/recordings.h \
	gui/dialog/rows.c gui/dialog/rows.h \
	gui/dialog/screenshots.c gui/dialog/screenshots.h \
	gui/dialog/verdicts.c gui/dialog/verdicts.h \
	gui/sdl/dialog_window.c \
	gui/sdl/fonts.c gui/sdl/fonts.h \
	gui/sdl/painter.c gui/sdl/painter.h \
	gui/sdl/textures.c gui/sdl/textures.h \
	gui/sdl/transport_window.c \
	gui/transport/bar.c gui/transport/bar.h gui/transport/bar_parts.h \
	gui/transport/navigation.c gui/transport/navigation.h \
	gui/transport/fields_panel.c \
	gui/transport/input_filter.c gui/transport/input_filter.h \
	gui/transport/playback_bar.c \
	gui/transport/recorded_input.c \
	gui/transport/recording_bar.c \
	gui/ui/box.c gui/ui/box.h \
	gui/ui/editor.c gui/ui/editor.h \
	gui/ui/icons.c gui/ui/icons.h \
	gui/ui/label.c gui/ui/label.h \
	gui/ui/text_field.c gui/ui/text_field.h \
	gui/ui/theme.h \
	gui/ui/ui.c gui/ui/ui.h \
	gui/ui/widgets.c gui/ui/widgets.h
else
libprogram_la_SOURCES += gui/no_gui.c
endif
