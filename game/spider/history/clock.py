"""Times are Unix milliseconds from a device's own clock, which may be wrong or may have been."""

LAST_TIME = 253_402_300_799_999  # the end of the year 9999
SLACK_MS = 3_600_000  # by which two good clocks may differ


def is_ahead(time: int, now: int) -> bool:
    """Whether a wrong clock must have given `time`, or is giving `now`."""
    return time > now + SLACK_MS
