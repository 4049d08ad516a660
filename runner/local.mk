libprogram_la_SOURCES += \
	runner/child.c \
	runner/child.h \
	runner/report_json.c \
	runner/report_json.h
