"""Small pictures, drawn as SVG. Each file makes one kind."""
