/* Preloaded, it makes the X server seem busy: what a program sends without waiting for an answer
 * is read only when that connection next waits, or closes. */

int XFlush(void *display);

int XFlush(void *display)
{
    (void)display;
    return 1;
}
