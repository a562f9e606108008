"""The web page: views of the same files and commands as the command line's."""
