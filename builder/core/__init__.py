"""Compiles the solver's core: `native` for this machine, while the package is installed, and `wasm` for the page."""
