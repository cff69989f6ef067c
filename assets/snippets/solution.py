# @run@ python3 solution.py
import bisect, collections, functools, heapq, itertools, math, sys
from bisect import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import *
from typing import *
from builtins import *
xrange = range

# ===== @paste@ =====


# ===== @rest@ =====
def print_answers(last_max=12, last_total=80):
    print(f"# can-i-win: max 1 to {last_max}, total 0 to {last_total}")
    print("max,total,answer", flush=True)
    for m in range(1, last_max + 1):
        for t in range(last_total + 1):
            try:
                answer = bool(Solution().canIWin(m, t))
            except Exception as error:
                answer = f"threw {error!r}"
            print(m, t, answer, sep=",", flush=True)

print_answers()
