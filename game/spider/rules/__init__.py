"""The rules of Spider and its notation. Knows neither pygame nor the browser. docs/rules.md is its manual."""
