#!/usr/bin/env python3
"""The count-down search that the Search view shows, ready to run.

    python3 count_down.py MAX TOTAL [--reuse] [--misere] [--no-memo]

It prints the same counters as `can-i-win trace MAX TOTAL --style count-down`.
The view shows the lines between the markers, with the value of REACHING_LOSES in its place.
"""

import argparse
import sys
import threading


# listing: once
def can_i_win(largest, total):
    pool = tuple(range(1, largest + 1))
    if total <= 0: return True
    if sum(pool) < total: return False
    return wins(pool, total)

def wins(free, need):
    if need <= 0: return REACHING_LOSES
    if free in memo: return memo[free]
    for i, n in enumerate(free):
        rest = free[:i] + free[i + 1:]
        if not wins(rest, need - n):
            memo[free] = True
            return True
    memo[free] = False
    return False
# end


# listing: reuse
def can_i_win_again(largest, total):
    pool = tuple(range(1, largest + 1))
    if total <= 0: return True
    return wins_again(pool, total)

def wins_again(pool, need):
    if need <= 0: return REACHING_LOSES
    if need in memo: return memo[need]
    for n in pool:
        if not wins_again(pool, need - n):
            memo[need] = True
            return True
    memo[need] = False
    return False
# end


class Memo(dict):
    """A dictionary that counts its reads, and stores nothing while it is off."""

    on = True
    hits = 0

    def __getitem__(self, key):
        self.hits += 1
        return super().__getitem__(key)

    def __setitem__(self, key, value):
        if self.on:
            super().__setitem__(key, value)


memo = Memo()


def report(args):
    calls = 0

    def count(frame, event, _):
        nonlocal calls
        calls += event == "call" and frame.f_code.co_name.startswith("wins")

    memo.on = not args.no_memo
    sys.setprofile(count)
    answer = (can_i_win_again if args.reuse else can_i_win)(args.max, args.total)
    sys.setprofile(None)
    print(f"calls: {calls}")
    print(f"memo hits: {memo.hits}")
    print(f"positions stored: {len(memo)}")
    print(f"answer: {str(answer).lower()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Solve Can I Win by counting down.")
    parser.add_argument("max", type=int)
    parser.add_argument("total", type=int)
    parser.add_argument("--reuse", action="store_true", help="numbers stay in the pool")
    parser.add_argument("--misere", action="store_true", help="reaching the total loses")
    parser.add_argument("--no-memo", action="store_true", help="store nothing")
    arguments = parser.parse_args()
    REACHING_LOSES = arguments.misere
    # A game with reuse recurses once for each move, up to 10,000 deep.
    sys.setrecursionlimit(20_000)
    threading.stack_size(64 << 20)
    threading.Thread(target=report, args=(arguments,)).start()
