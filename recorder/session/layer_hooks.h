/* What the SDL layer calls besides the public hooks. The library exports these for it, but they are
 * no part of the public interface. */
#ifndef RECORDER_SESSION_LAYER_HOOKS_H
#define RECORDER_SESSION_LAYER_HOOKS_H

#include "common/rules.h"
#include "common/system.h"
#include "recorder/checks/verdict.h"
#include "recorder/session/needs.h"

const conditions *rp_conditions(const rp_system *system);

/* The rules that the run's input was recorded under, which are not its own in an upgrade. */
uint32_t rp_recorded_rules(const rp_system *system);

/* As rp_present(). */
void rp_present_picture(rp_system *system, const screen_picture *shown);

/* Whether rp_exclude() has left out all of an area. */
bool rp_is_excluded(const rp_system *system, const rectangle *area);

/* From now on the sound depends on the version of a library, whose work is such as "converted".
 * That is stored, and a replay with another version says so and leaves the sound unchecked. */
void rp_sound_depends_on(rp_system *system, const char *work, const char *library);

/* From any thread: see UNPINNED_THREADS. */
void rp_note_unpinned(rp_system *system, uint32_t unpinned);

/* Ends the run as exit() would, for a game that calls _exit(). Returns the status to leave with. */
int rp_exiting(int status);

/* The needs that the run may meet: see needs.h. */
uint32_t rp_granted(const rp_system *system);

/* Whether a seek is passing the next picture, which then need not be drawn. Whoever leaves it out
 * has to ask for NEED_EVERY_PICTURE once that turns out to matter. */
bool rp_may_leave_undrawn(rp_system *system);

/* Ends the process, for its parent to start again with these needs granted. It returns where they
 * are granted already, and where no parent can do that. */
void rp_need(rp_system *system, uint32_t needs);

/* Goes on without them, and has the parent start again only if the run fails. */
void rp_wish(rp_system *system, uint32_t needs);

#endif
