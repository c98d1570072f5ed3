"""The page around the controller: input becomes commands, and events become drawing, announcements and dialogs."""
