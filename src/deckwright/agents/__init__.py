"""Tools for coding agents, served by `deckwright mcp`."""
