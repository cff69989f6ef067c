# (coding: utf-8) @run@ python3 solution.py
# @windows@
#   py solution.py
# @python-2@
#   python2 solution.py    (Windows: py -2 solution.py)
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from random import *
from re import *
from string import *
import array, bisect, collections, copy, functools, heapq, itertools
import math, operator, random, re, string, sys
if sys.version_info[0] == 2:
    from __builtin__ import *
else:
    from builtins import *
    from typing import *
    xrange = range

# ===== @paste@ =====


# ===== @rest@ =====
def find_solution():
    if "Solution" in globals():
        return Solution().canIWin
    for name in ["canIWin", "can_i_win"]:
        if name in globals():
            return globals()[name]
    sys.exit("@no-solution@")

def print_line(text):
    sys.stdout.write(text + "\n")
    sys.stdout.flush()

def print_answers(last_max=12, last_total=80):
    print_line("# can-i-win: max 1 to %d, total 0 to %d" % (last_max, last_total))
    print_line("max,total,answer")
    for m in range(1, last_max + 1):
        for t in range(last_total + 1):
            try:
                answer = bool(find_solution()(m, t))
            except Exception as error:
                answer = "threw " + repr(error)
            print_line("%d,%d,%s" % (m, t, answer))
    if sys.version_info[0] > 2 and ":rtype:" in str(find_solution().__doc__):
        sys.stderr.write("# @looks-like-python-2@\n")

print_answers()
