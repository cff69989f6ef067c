// @run@
// @windows@
// @sanitizer@
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS
#endif
#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;
#define main unused_main

// ===== @paste@ =====


// ===== @rest@ =====
#undef main
#include <pthread.h>
#include <unistd.h>

// @leaks@
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }

class Solution;
template <class S, class N> bool ask_solution(N m, N t) {
  if constexpr (requires { sizeof(S); }) return make_unique<S>()->canIWin(m, t);
  else return canIWin(m, t);
}

static struct { FILE* output; atomic<int> max, total, seconds; } this_run;

static void* watch_the_time(void*) {
  do sleep(1); while (++this_run.seconds <= @seconds@);
  fprintf(this_run.output, "%d,%d,timeout\n", this_run.max.load(), this_run.total.load());
  fflush(this_run.output);
  _Exit(0);
}

static void print_the_answer(int m, int t) {
  fflush(this_run.output);
  this_run.seconds = 0;
  this_run.max = m;
  this_run.total = t;
  string answer = "threw";
  try {
    answer = ask_solution<Solution>(m, t) ? "true" : "false";
  } catch (const exception& error) {
    answer += string(" ") + error.what();
  } catch (...) {
  }
  fprintf(this_run.output, "%d,%d,%s\n", m, t, answer.c_str());
}

int main() {
  const int last_max = 12, last_total = 80;
  const pair<int, int> large[] = {{18, 79}, {18, 152}, {18, 156}, {20, 21}, {20, 45}, {20, 210}};

  // @own-prints@
  this_run.output = fdopen(dup(1), "w");
#ifdef _WIN32
  dup2(fileno(fopen("NUL", "w")), 1);
#else
  dup2(fileno(fopen("/dev/null", "w")), 1);
#endif
  fprintf(this_run.output, "# can-i-win: max 1 to %d, total 0 to %d, then", last_max, last_total);
  for (auto [m, t] : large) fprintf(this_run.output, " %d/%d", m, t);
  fputs("\nmax,total,answer\n", this_run.output);

  pthread_t watch;
  pthread_create(&watch, nullptr, watch_the_time, nullptr);
  for (int m = 1; m <= last_max; m++)
    for (int t = 0; t <= last_total; t++) print_the_answer(m, t);
  for (auto [m, t] : large) print_the_answer(m, t);
}
