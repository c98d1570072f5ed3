/* Read ahead of pygame's base.c: see pygame_modules.c. */
#pragma weak PyInit_pygame_static
