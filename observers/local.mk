libcore_la_SOURCES += \
	observers/debugger_stop.c observers/debugger_stop.h \
	observers/differing_area.c observers/differing_area.h \
	observers/frame_stream.c observers/frame_stream.h \
	observers/keyframe_match.c \
	observers/line_hashes.c observers/line_hashes.h \
	observers/observers.h \
	observers/rand_seed.c \
	observers/remote.c observers/remote.h \
	observers/remote_messages.c observers/remote_messages.h \
	observers/seen_output.c observers/seen_output.h \
	observers/seen_states.c observers/seen_values.h \
	observers/snapshot.c observers/snapshot.h \
	observers/spectrum.c observers/spectrum.h \
	observers/table.c \
	observers/time_reached.c \
	observers/value_log.c observers/value_log.h
