"""The ADNet that ships: it finds chat, slang and dialect, and rewrites the words at fault."""
