/* close-window ID: asks an X window to close, as a window manager does for its close button. */
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    Display *display = argc == 2 ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        fputs("usage: DISPLAY=:N close-window ID\n", stderr);
        return EXIT_FAILURE;
    }
    XEvent request = {.xclient = {
                          .type = ClientMessage,
                          .window = strtoul(argv[1], NULL, 0),
                          .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                          .format = 32,
                          .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)},
                      }};
    XSendEvent(display, request.xclient.window, False, NoEventMask, &request);
    XCloseDisplay(display);
    return EXIT_SUCCESS;
}
