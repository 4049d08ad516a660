libcore_la_SOURCES += \
	observers/frame_stream.c observers/frame_stream.h \
	observers/keyframe_match.c \
	observers/observers.h \
	observers/rand_seed.c \
	observers/seen_states.c observers/seen_states.h \
	observers/snapshot.c observers/snapshot.h \
	observers/table.c
