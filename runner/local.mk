libprogram_la_SOURCES += \
	runner/account.c \
	runner/account.h \
	runner/audit.c \
	runner/audit.h \
	runner/audit_conditions.c \
	runner/audit_conditions.h \
	runner/child.c \
	runner/child.h \
	runner/evidence.c \
	runner/evidence.h \
	runner/export.c \
	runner/export.h \
	runner/export_ffmpeg.c \
	runner/export_ffmpeg.h \
	runner/export_frame.c \
	runner/export_frame.h \
	runner/export_sound.c \
	runner/export_sound.h \
	runner/export_video.c \
	runner/export_video.h \
	runner/good_build.c \
	runner/good_build.h \
	runner/home.c \
	runner/home.h \
	runner/job.h \
	runner/launch.c \
	runner/launch.h \
	runner/markup.c \
	runner/markup.h \
	runner/png_encode.c \
	runner/png_encode.h \
	runner/pool.c \
	runner/pool.h \
	runner/preload.c \
	runner/preload.h \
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
	runner/split.c \
	runner/split.h \
	runner/suite.c \
	runner/suite.h

libprogram_la_SOURCES += \
	runner/explore/atlas.c \
	runner/explore/atlas.h \
	runner/explore/explore.c \
	runner/explore/explore.h \
	runner/explore/findings.c \
	runner/explore/findings.h \
	runner/explore/monkey.c \
	runner/explore/monkey.h \
	runner/explore/trails.c \
	runner/explore/trails.h \
	runner/minimize/cuts.c \
	runner/minimize/cuts.h \
	runner/minimize/draft.c \
	runner/minimize/draft.h \
	runner/minimize/failure.c \
	runner/minimize/failure.h \
	runner/minimize/lab.c \
	runner/minimize/lab.h \
	runner/minimize/minimize.c \
	runner/minimize/minimize.h \
	runner/minimize/shrink.c \
	runner/minimize/shrink.h

AM_CPPFLAGS += -DLIBDIR=\"$(libdir)\"
