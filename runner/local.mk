libprogram_la_SOURCES += \
	runner/account.c \
	runner/account.h \
	runner/child.c \
	runner/child.h \
	runner/evidence.c \
	runner/evidence.h \
	runner/job.h \
	runner/launch.c \
	runner/launch.h \
	runner/markup.c \
	runner/markup.h \
	runner/png_encode.c \
	runner/png_encode.h \
	runner/pool.c \
	runner/pool.h \
	runner/report_html.c \
	runner/report_json.c \
	runner/report_json.h \
	runner/report_junit.c \
	runner/report_style.c \
	runner/report_style.h \
	runner/report_tap.c \
	runner/reports.h \
	runner/selection.c \
	runner/selection.h \
	runner/suite.c \
	runner/suite.h
