"""The old name of a game that counts."""

from spider.history.record import Record

Outcome = Record
