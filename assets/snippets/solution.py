# (coding: utf-8) @run@
# @windows@
# @python-2@
#   python2 solution.py    (Windows: py -2 solution.py)
def prepare_answers(solution):
    import atexit, gc, linecache, os, re, sys, threading, time
    games = [(m, t) for m in range(1, 13) for t in range(81)]
    # @last-game@
    games[-1:-1] = [(18, 79), (18, 152), (18, 156), (20, 21), (20, 45), (20, 210)]
    output = sys.stdout
    running = []
    started = threading.Event()

    def print_line(text):
        output.write(text + "\n")
        output.flush()

    def stop(message):
        sys.stderr.write(message + "\n")
        sys.stderr.flush()
        os._exit(2)

    def find_function():
        if "Solution" in solution:
            instance = solution["Solution"]()
            for name in ["canIWin", "can_i_win"]:
                if hasattr(instance, name):
                    return getattr(instance, name)
        return solution.get("canIWin") or solution.get("can_i_win")

    def is_for_python_2(function):
        source = "".join(linecache.getlines(prepare_answers.__code__.co_filename))
        has_its_form = re.search(r"(?m)^class Solution\(object\)|\bxrange\(", source)
        has_its_form = has_its_form or ":rtype:" in str(function.__doc__)
        return has_its_form and not getattr(function, "__annotations__", None)

    def free_memory():
        # @cached-methods@
        for method in getattr(solution.get("Solution"), "__dict__", {}).values():
            code = getattr(getattr(method, "__wrapped__", None), "__code__", None)
            if hasattr(method, "cache_clear") and code and code.co_varnames[:1] == ("self",):
                method.cache_clear()
        # @garbage@
        gc.collect()

    def answer_the_games():
        started.wait()
        for m, t in games:
            running[:] = [(m, t, time.time())]
            try:
                answer = bool(find_function()(m, t))
            except BaseException as error:
                answer = "threw " + repr(error)
            running[:] = []
            print_line("%d,%d,%s" % (m, t, answer))
            free_memory()

    def print_answers():
        if started.is_set():
            return
        if find_function() is None:
            stop("@no-solution@")
        if sys.version_info[0] > 2 and is_for_python_2(find_function()):
            stop("@needs-python-2@")
        plan = "@plan@"
        print_line("# can-i-win: " + plan)
        print_line("max,total,answer")
        started.set()
        while runner.is_alive():
            runner.join(0.1)
            for m, t, start in running[:]:
                if time.time() - start >= @seconds@:
                    print_line("%d,%d,timeout" % (m, t))
                    os._exit(0)

    # @stack@
    threading.stack_size(64 << 20)
    runner = threading.Thread(target=answer_the_games)
    runner.daemon = True
    runner.start()
    # @own-tests@
    encoding = {"encoding": "utf-8"} if sys.version_info[0] > 2 else {}
    sys.stdout = sys.__stdout__ = open(os.devnull, "w", **encoding)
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
