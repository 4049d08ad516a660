/* Speaks to an X window as a window manager does.
 *     tell-window close ID   asks it to close, as its close button would
 *     tell-window ping ID    ends when its program has read all earlier events */
#include <X11/Xlib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void send_message(Display *display, Window window, Atom protocol)
{
    XEvent request = {.xclient = {
                          .type = ClientMessage,
                          .window = window,
                          .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                          .format = 32,
                          .data.l = {(long)protocol, CurrentTime, (long)window},
                      }};
    XSendEvent(display, window, False, NoEventMask, &request);
}

/* The answer goes to the root window. */
static void ping(Display *display, Window window)
{
    const Atom protocol = XInternAtom(display, "_NET_WM_PING", False);
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    send_message(display, window, protocol);
    XEvent answer;
    do
        XNextEvent(display, &answer);
    while (answer.type != ClientMessage || answer.xclient.data.l[0] != (long)protocol);
}

int main(int argc, char **argv)
{
    const bool closes = argc == 3 && strcmp(argv[1], "close") == 0;
    const bool pings = argc == 3 && strcmp(argv[1], "ping") == 0;
    Display *display = closes || pings ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        fputs("usage: DISPLAY=:N tell-window close|ping ID\n", stderr);
        return EXIT_FAILURE;
    }
    const Window window = strtoul(argv[2], NULL, 0);
    if (closes)
        send_message(display, window, XInternAtom(display, "WM_DELETE_WINDOW", False));
    else
        ping(display, window);
    XCloseDisplay(display);
    return EXIT_SUCCESS;
}
