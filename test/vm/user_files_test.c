/* Changing one setting in the user's file, and naming new recordings. */
#include "vm/user_files.h"

#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/settings.h"
#include "common/units.h"

#include <greatest.h>
#include <stdlib.h>

typedef struct revision {
    const char *before; /* NULL for no file */
    const char *value;
    const char *after; /* NULL where it is refused */
} revision;

static const revision revisions[] = {
    {NULL, "Left Shift", "[city]\nkey-up = Left Shift\n"},
    {"; mine\n[demo]\nkey-up = A", "W", "; mine\n[demo]\nkey-up = A\n\n[city]\nkey-up = W\n"},
    {"\xEF\xBB\xBF[City]\r\n  KEY-UP : A\r\nkey-upper = B\r\n[demo]\nkey-up = C\n", "W",
     "[City]\r\nkey-up = W\nkey-upper = B\r\n[demo]\nkey-up = C\n"},
    {"[city]\nkey-up=A\n[city]\nkey-up=B\n", ";", "[city]\nkey-up =;\n[city]\n"},
    {"[city]\nnonsense\n", "W", NULL},
};

TEST a_setting_is_saved_and_the_rest_of_the_file_stays(const revision *tried)
{
    char path[PATH_SIZE];
    rp_error error;
    ASSERT(getenv("BUILD_DIR") && os_user_path(path, USER_CONFIG, "settings.ini"));
    ASSERT_FALSEm("this is no sandbox", os_exists(path));
    ASSERT(os_make_parents(path, &error));
    if (tried->before)
        ASSERT(os_write_file(
            path, (rp_bytes){(const uint8_t *)tried->before, strlen(tried->before)}, &error));

    buffer text = {0};
    string_list settings = {0};
    const bool written = user_write_setting("city", "key-up", tried->value, &error);
    os_read_file(path, KIB, &text, &error);
    user_read_settings(NULL, "city", &settings, &error);
    os_remove_file(path);
    ASSERT_EQ(tried->after != NULL, written);
    ASSERT_STR_EQ(written ? tried->after : tried->before, buffer_text(&text));
    if (written)
        ASSERT_STR_EQ(tried->value, settings_get(&settings, "key-up"));
    buffer_clear(&text);
    string_list_clear(&settings);
    PASS();
}

TEST a_new_recording_stays_in_its_folder_whatever_the_engine_is_called(void)
{
    char expected[PATH_SIZE];
    char path[PATH_SIZE];
    rp_error error;
    ASSERT(getenv("BUILD_DIR") && os_user_path(expected, USER_DATA, "recordings/up-001.rpr"));
    ASSERT(user_new_recording(path, "../../up", &error));
    ASSERT_STR_EQ(expected, path);
    PASS();
}

SUITE(user_settings)
{
    RUN_TEST(a_new_recording_stays_in_its_folder_whatever_the_engine_is_called);
    for (size_t i = 0; i < COUNT_OF(revisions); i++)
        RUN_TEST1(a_setting_is_saved_and_the_rest_of_the_file_stays, &revisions[i]);
}
