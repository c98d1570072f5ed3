"""The game's translations: docs/languages.md is their manual."""
