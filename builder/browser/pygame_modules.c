/* The parts of pygame-ce that the game uses. pygame's own list of every part is linked as a weak symbol, so this one
   replaces it, and the linker drops the code of the rest. The order is that of their dependence on each other. */

#include <Python.h>
#include <SDL_ttf.h>

PyObject *load_submodule(const char *parent, PyObject *module, const char *name);

#define LOAD(name)                 \
    PyObject *PyInit_##name(void); \
    load_submodule("pygame", PyInit_##name(), #name)

void PyInit_pygame_static(void) {
    TTF_Init();
    LOAD(constants);
    LOAD(color);
    LOAD(rect);
    LOAD(bufferproxy);
    LOAD(surflock);
    LOAD(surface);
    LOAD(rwobject);
    LOAD(imageext);
    LOAD(image);
    LOAD(font);
    LOAD(transform);
    LOAD(draw);
}

/* SDL's assertions are left out: their prompt is inline JavaScript, which the page's security policy would refuse. */
void SDL_AssertionsQuit(void) {}
