class WrongTypeError(TypeError, ValueError):
    """A wrong type for which release 0.1.0 raised ValueError, so that either catches it."""
