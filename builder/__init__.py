"""Turns the game into a static site. Start reading at site.py, and then parts.py, which lists what the page loads.

The game            game.py, imports.py, packs.py; core/ for the solver; languages/ for the catalogues
Python and pygame   runtime.py, compiler.py, sources.py, apt.py; browser/ holds the only files that go to the browser
The page            page.py, bundles.py, art.py, icons.py, licences.py
Tools               cache.py, programs.py, conda.py, tools.py, emscripten.py
Beside the build    checks.py, static_server.py; coach/ makes the solver's model and tables
"""
