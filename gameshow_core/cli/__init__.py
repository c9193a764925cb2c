"""The `gameshow` command."""

from gameshow_core.cli.commands import main

__all__ = ["main"]
