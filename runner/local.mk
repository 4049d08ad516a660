libprogram_la_SOURCES += \
	runner/child.c \
	runner/child.h \
	runner/job.h \
	runner/launch.c \
	runner/launch.h \
	runner/pool.c \
	runner/pool.h \
	runner/report_json.c \
	runner/report_json.h
