"""The base of every error that the user can fix."""


class Problem(Exception):
    """An error whose text names the cause, so that it is shown without a traceback."""
