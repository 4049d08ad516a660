/* Only a player is shown a box. The button that closes it is input. */
#include "backends/layer/layer.h"

enum { NO_BUTTON = -1, ANSWER_WAIT_MS = 1 };

static void log_box(const char *title, const char *message)
{
    SDL_Log("%s: %s", title ? title : "", message ? message : "");
}

sdl_status our_SDL_ShowSimpleMessageBox(Uint32 flags, const char *title, const char *message,
                                        SDL_Window *window)
{
    if (!layer_has_player()) {
        log_box(title, message);
        return STATUS_OK;
    }
    const sdl_status result = SDL_ShowSimpleMessageBox(flags, title, message, window);
    return layer.run.pins_answers ? STATUS_OK : result;
}

/* Input is sampled only once the clock has moved. */
static bool take_answer(int *button)
{
    input_state *input = &layer.input;
    rp_wait_ms(layer.run.system, ANSWER_WAIT_MS);
    our_SDL_PumpEvents();
    if (input->answer_count == 0)
        return false;
    *button = input->answers[0];
    memmove(input->answers, input->answers + 1, --input->answer_count * sizeof *input->answers);
    return true;
}

static bool can_be_answer(const SDL_MessageBoxData *box, int button)
{
    for (int i = 0; i < box->numbuttons; i++) {
        if (box->buttons[i].BUTTON_ID == button)
            return true;
    }
    return button == NO_BUTTON;
}

static int escape_button(const SDL_MessageBoxData *box)
{
    for (int i = 0; i < box->numbuttons; i++) {
        if (box->buttons[i].flags & SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT)
            return box->buttons[i].BUTTON_ID;
    }
    return NO_BUTTON;
}

sdl_status our_SDL_ShowMessageBox(const SDL_MessageBoxData *box, int *answer)
{
    if (!box || box->numbuttons < 0)
        return SDL_ShowMessageBox(box, answer);
    int button = NO_BUTTON;
    if (layer_has_player() && SDL_ShowMessageBox(box, &button) == STATUS_OK)
        rp_push(layer.run.system, &(rp_event){RP_EVENT_ANSWER, .value = button});
    else
        log_box(box->title, box->message);

    if (!take_answer(&button) || !can_be_answer(box, button)) {
        button = escape_button(box);
        layer_warn_once(&layer.run.warned_of_box,
                        "a message box got no answer that is one of its buttons, and was "
                        "dismissed; in a script, 'answer ID' gives one");
    }
    if (answer)
        *answer = button;
    return STATUS_OK;
}
