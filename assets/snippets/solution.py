# (coding: utf-8) @run@
# @windows@
# @python-2@
#   python2 solution.py    (Windows: py -2 solution.py)
def prepare_answers(solution, last_max=12, last_total=80):
    import atexit, linecache, os, re, sys, threading, time
    large_games = [(18, 79), (18, 152), (18, 156), (20, 21), (20, 45), (20, 210)]
    output = sys.stdout
    running = []
    printed = []

    class Silence(object):
        def write(self, text): pass
        def flush(self): pass

    def print_line(text):
        output.write(text + "\n")
        output.flush()

    def stop(message):
        sys.stderr.write(message + "\n")
        sys.stderr.flush()
        os._exit(2)

    def watch_the_time():
        while True:
            time.sleep(0.1)
            for m, t, start in running[:]:
                if time.time() - start >= @seconds@:
                    print_line("%d,%d,timeout" % (m, t))
                    os._exit(0)

    def find_function():
        if "Solution" in solution:
            return getattr(solution["Solution"](), "canIWin", None)
        return solution.get("canIWin") or solution.get("can_i_win")

    def is_for_python_2(function):
        source = "".join(linecache.getlines(prepare_answers.__code__.co_filename))
        has_its_form = re.search(r"(?m)^class Solution\(object\)|\bxrange\(", source)
        has_its_form = has_its_form or ":rtype:" in str(function.__doc__)
        return has_its_form and not getattr(function, "__annotations__", None)

    def print_answers():
        if printed:
            return
        printed.append(True)
        if find_function() is None:
            stop("@no-solution@")
        if sys.version_info[0] > 2 and is_for_python_2(find_function()):
            stop("@needs-python-2@")
        large = " ".join("%d/%d" % game for game in large_games)
        print_line("# can-i-win: max 1 to %d, total 0 to %d, then %s" % (last_max, last_total, large))
        print_line("max,total,answer")
        games = [(m, t) for m in range(1, last_max + 1) for t in range(last_total + 1)]
        for m, t in games + large_games:
            running[:] = [(m, t, time.time())]
            try:
                answer = bool(find_function()(m, t))
            except Exception as error:
                answer = "threw " + repr(error)
            running[:] = []
            print_line("%d,%d,%s" % (m, t, answer))

    watch = threading.Thread(target=watch_the_time)
    watch.daemon = True
    watch.start()
    # @own-tests@
    sys.stdout = Silence()
    sys.stdin = open(os.devnull)
    sys.modules["pasted"] = sys.modules[solution["__name__"]]
    solution["__name__"] = "pasted"
    atexit.register(print_answers)
    return print_answers

print_every_answer = prepare_answers(globals())

# @provided@
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
import array, bisect, collections, copy, datetime, functools, heapq, io, itertools
import json, math, operator, random, re, string, sys
if sys.version_info[0] == 2:
    from __builtin__ import *
else:
    from statistics import *
    from builtins import *
    from typing import *
    import statistics
try:
    from sortedcontainers import SortedDict, SortedList, SortedSet
except ImportError:
    pass

# ===== @paste@ =====


# ===== @rest@ =====
print_every_answer()
