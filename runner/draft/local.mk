libprogram_la_SOURCES += \
	runner/draft/draft.c runner/draft/draft.h \
	runner/draft/draft_history.c runner/draft/draft_history.h
