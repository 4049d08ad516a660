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
	gui/dialog/verdicts.c gui/dialog/verdicts.h
