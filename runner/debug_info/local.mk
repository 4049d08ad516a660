libprogram_la_SOURCES += \
	runner/debug_info/debug_file.c runner/debug_info/debug_file.h
