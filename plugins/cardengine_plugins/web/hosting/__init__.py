"""Tables and their storage. Nothing here knows about HTTP."""
