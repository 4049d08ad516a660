/* Puts git's command line together. */
#include "runner/bisect/git.h"

#include "common/os/path.h"
#include "common/os/process.h"
#include "common/text.h"

#include <assert.h>

enum { MAX_GIT_ARGUMENTS = 16 };

bool git_run(printed *out, rp_error *error, const char *folder, ...)
{
    /* The user's hooks are for the user's checkouts. */
    const char *arguments[MAX_GIT_ARGUMENTS] = {"git", "-c", "core.hooksPath=/dev/null"};
    size_t count = 0;
    while (arguments[count])
        count++;
    va_list rest;
    va_start(rest, folder);
    while ((arguments[count++] = va_arg(rest, const char *)))
        assert(count < MAX_GIT_ARGUMENTS);
    va_end(rest);

    const bool has_passed = external_run(arguments, folder, out, error);
    buffer *output = &out->output;
    output->size -= output->size > 0 && output->data[output->size - 1] == '\n';
    return has_passed;
}

bool git_find_commit(char out[COMMIT_ID_SIZE], const char *folder, const char *name,
                     rp_error *error)
{
    char wanted[PATH_SIZE];
    printed said = {0};
    text_format(wanted, sizeof wanted, "%s^{commit}", name);
    const bool is_found = git_run(&said, error, folder, "rev-parse", "--verify", "--quiet",
                                  "--end-of-options", wanted, NULL) &&
                          text_copy(out, COMMIT_ID_SIZE, buffer_text(&said.output));
    printed_clear(&said);
    return is_found || error_set(error, RP_BAD_USAGE, "there is no commit '%s'", name);
}

bool git_forget_repository(const char *folder, rp_error *error)
{
    printed said = {0};
    const bool is_listed = git_run(&said, error, folder, "rev-parse", "--local-env-vars", NULL);
    char *rest = is_listed && *buffer_text(&said.output) ? (char *)said.output.data : NULL;
    for (const char *name; (name = strsep(&rest, "\n"));) {
        if (!text_starts_with(name, "GIT_CONFIG")) /* which may say that the checkout is safe */
            os_set_variable(name, NULL);
    }
    printed_clear(&said);
    return is_listed;
}
