/* The pickers, by keyboard. */
#include "test/gui/dialog/scene.h"

#include "common/text.h"

static bool field_ends_with(form_field which, const char *ending)
{
    return !shown->modal.picker.kind && text_ends_with(shown->modal.form[which].text, ending);
}

TEST a_picked_program_is_quoted_and_runs_in_its_own_folder(void)
{
    ASSERT(scene_begin());
    ASSERT(scene_run("mkdir 'my games'; cp counter 'my games/a b'; touch 'my games/a text'"));
    stage_key(&scene, CTRL_LETTER('N'));
    stage_key(&scene, CTRL_LETTER('O'));
    stage_type(&scene, "GAM");
    stage_key(&scene, RP_KEY_RETURN);
    ASSERT(stage_find(&scene, "a b") && !stage_find(&scene, "a text"));
    stage_key(&scene, RP_KEY_DOWN);
    stage_key(&scene, RP_KEY_RETURN);
    ASSERT(field_ends_with(FORM_COMMAND, "/my games/a b'"));
    stage_key(&scene, RP_KEY_RETURN);
    ASSERT_STR_EQ("a b", dialog_game(shown)->name);
    ASSERT_STR_EQ("my games", path_name(dialog_game(shown)->folder));
    PASS();
}

TEST a_core_and_a_game_are_picked_and_escape_keeps_what_was_there(void)
{
    ASSERT(scene_begin());
    ASSERT(scene_run("mkdir .roms; touch own.so own.txt .roms/a.nes .roms/a.nes.sav"));
    ASSERT(stage_click_on(&scene, "libretro"));
    stage_key(&scene, CTRL_LETTER('G'));
    stage_key(&scene, CTRL_LETTER('O'));
    ASSERT(stage_find(&scene, "Another file…"));
    stage_type(&scene, "~/own");
    ASSERT_FALSE(stage_find(&scene, "own.txt"));
    stage_key(&scene, RP_KEY_RETURN);
    ASSERT(field_ends_with(FORM_CORE, "/own.so"));

    stage_key(&scene, RP_KEY_TAB);
    stage_key(&scene, RP_KEY_TAB);
    stage_key(&scene, CTRL_LETTER('O'));
    stage_type(&scene, ".roms/a.nes");
    stage_key(&scene, RP_KEY_RETURN);
    stage_key(&scene, CTRL_LETTER('O'));
    stage_key(&scene, RP_KEY_ESCAPE);
    ASSERT(field_ends_with(FORM_GAME, "/.roms/a.nes") && shown->modal.kind == MODAL_PLAY);
    PASS();
}

TEST a_folder_that_is_not_there_is_named_and_nothing_is_chosen(void)
{
    ASSERT(scene_begin());
    stage_key(&scene, CTRL_LETTER('O'));
    stage_key(&scene, CTRL_LETTER('O'));
    stage_type(&scene, "/nowhere/reprise.ini");
    stage_key(&scene, RP_KEY_RETURN);
    ASSERT(scene_shows("/nowhere/: cannot read the folder"));
    ASSERT_EQ(PICK_PROJECT, shown->modal.picker.kind);
    PASS();
}

SUITE(pickers)
{
    RUN_TEST(a_picked_program_is_quoted_and_runs_in_its_own_folder);
    RUN_TEST(a_core_and_a_game_are_picked_and_escape_keeps_what_was_there);
    RUN_TEST(a_folder_that_is_not_there_is_named_and_nothing_is_chosen);
}
