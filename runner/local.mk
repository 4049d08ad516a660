libprogram_la_SOURCES += \
	runner/report/failure_text.c \
	runner/report/failure_text.h \
	runner/audit/audit.c \
	runner/audit/audit.h \
	runner/audit/conditions.c \
	runner/audit/conditions.h \
	runner/process/child.c \
	runner/process/child.h \
	runner/suite/evidence.c \
	runner/suite/evidence.h \
	runner/export/export.c \
	runner/export/export.h \
	runner/export/ffmpeg.c \
	runner/export/ffmpeg.h \
	runner/export/frame.c \
	runner/export/frame.h \
	runner/export/sound.c \
	runner/export/sound.h \
	runner/export/video.c \
	runner/export/video.h \
	runner/suite/good_build.c \
	runner/suite/good_build.h \
	runner/process/home.c \
	runner/process/home.h \
	runner/process/job.h \
	runner/process/launch.c \
	runner/process/launch.h \
	runner/report/markup.c \
	runner/report/markup.h \
	runner/report/png_encode.c \
	runner/report/png_encode.h \
	runner/process/pool.c \
	runner/process/pool.h \
	runner/process/preload.c \
	runner/process/preload.h \
	runner/report/html.c \
	runner/report/json.c \
	runner/report/json.h \
	runner/report/junit.c \
	runner/report/style.c \
	runner/report/style.h \
	runner/report/tap.c \
	runner/report/reports.h \
	runner/suite/selection.c \
	runner/suite/selection.h \
	runner/suite/split.c \
	runner/suite/split.h \
	runner/suite/suite.c \
	runner/suite/suite.h

libprogram_la_SOURCES += \
	runner/explore/known_states.c \
	runner/explore/known_states.h \
	runner/explore/explore.c \
	runner/explore/explore.h \
	runner/explore/findings.c \
	runner/explore/findings.h \
	runner/explore/random_input.c \
	runner/explore/random_input.h \
	runner/explore/branches.c \
	runner/explore/branches.h \
	runner/minimize/cuts.c \
	runner/minimize/cuts.h \
	runner/minimize/draft.c \
	runner/minimize/draft.h \
	runner/minimize/failure.c \
	runner/minimize/failure.h \
	runner/minimize/trials.c \
	runner/minimize/trials.h \
	runner/minimize/minimize.c \
	runner/minimize/minimize.h \
	runner/minimize/shrink.c \
	runner/minimize/shrink.h

AM_CPPFLAGS += -DLIBDIR=\"$(libdir)\"
