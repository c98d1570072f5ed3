"""Standings made from a list of scores."""

from collections import Counter

from spider.online.standings import Standings


def standings(scores, own, ranked=True):
    return Standings(0, False, sorted(Counter(scores).items(), reverse=True), [], own, ranked)
