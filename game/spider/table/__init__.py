"""The card table: layout, gestures, motion and drawing. The only user of pygame."""
