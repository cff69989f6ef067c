// @run@
// @windows@
// @sanitizer@
// @sanitizer-fails@
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS
#endif
// @all-headers@
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <shared_mutex>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#endif
using namespace std;
#define main unused_main

// ===== @paste@ =====


// ===== @rest@ =====
#undef main
#include <pthread.h>
#include <unistd.h>

#ifdef _WIN32
#define NULL_FILE "NUL"
#define RUN_AGAIN "\"\"%s\" %d\""
// @no-windows-header@
extern "C" int __stdcall K32GetProcessMemoryInfo(void* process, void* counters, unsigned long size);
static long peak_megabytes() {
  struct { unsigned long size, faults; size_t others[7], peak; } counters;
  K32GetProcessMemoryInfo((void*)-1, &counters, sizeof counters);
  return counters.peak >> 20;
}
#else
#include <sys/resource.h>
#define NULL_FILE "/dev/null"
#define RUN_AGAIN "\"%s\" %d"
static long peak_megabytes() {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss >> 20;
#else
  return usage.ru_maxrss >> 10;
#endif
}
#endif

// @leaks@
extern "C" const char* __asan_default_options() { return "detect_leaks=0:quarantine_size_mb=64"; }

class Solution;
template <class S> concept is_pasted = requires { sizeof(S); };
template <class S> concept in_camel_case = requires(S& solution) { solution.canIWin(1, 1); };
template <class S> concept in_snake_case = requires(S& solution) { solution.can_i_win(1, 1); };
template <class S, class N> bool ask_solution(N m, N t) {
  if constexpr (!is_pasted<S>) return canIWin(m, t);
  else if constexpr (in_snake_case<S> && !in_camel_case<S>) return make_unique<S>()->can_i_win(m, t);
  else return make_unique<S>()->canIWin(m, t);
}

static struct { FILE* output; atomic<int> m, t, seconds; } this_run;

static void print_the_answer(int m, int t) {
  string answer = "threw";
  try {
    answer = ask_solution<Solution>(m, t) ? "true" : "false";
  } catch (const exception& error) {
    answer += string(" ") + error.what();
  } catch (...) {
  }
  fprintf(this_run.output, "%d,%d,%s\n", m, t, answer.c_str());
}

// @own-prints@
__attribute__((constructor(101))) static void drop_own_prints() {
  this_run.output = fdopen(dup(1), "w");
  setbuf(this_run.output, nullptr);
  dup2(fileno(fopen(NULL_FILE, "w")), 1);
}

static void choose_the_game(int number) {
  // @last-game@
  const int last_games[][2] = {{18, 79}, {18, 152}, {18, 156}, {20, 21}, {20, 45}, {20, 210}, {12, 80}};
  const int in_order = 12 * 81 - 1;
  this_run.seconds = 0;
  this_run.m = number < in_order ? number / 81 + 1 : last_games[number - in_order][0];
  this_run.t = number < in_order ? number % 81 : last_games[number - in_order][1];
}

static void* answer_the_games(void* first_game) {
  const int first = atoi((char*)first_game);
  long peak_at_first = 0;
  for (int number = first; number < 978; number++) {
    // @piled-up@
    if (number == first + 1) peak_at_first = peak_megabytes();
    if (number > first && peak_megabytes() > peak_at_first + 256) {
      fprintf(this_run.output, "go on from %d\n", number);
      break;
    }
    choose_the_game(number);
    print_the_answer(this_run.m, this_run.t);
  }
  _Exit(0);
}

static void answer_in_time(char* first_game) {
  // @stack@
  pthread_attr_t large_stack;
  pthread_attr_init(&large_stack);
  pthread_attr_setstacksize(&large_stack, 64 << 20);
  pthread_t games;
  if (pthread_create(&games, &large_stack, answer_the_games, first_game) != 0) abort();
  do sleep(1); while (++this_run.seconds <= @seconds@);
  fprintf(this_run.output, "%d,%d,timeout\n", (int)this_run.m, (int)this_run.t);
  _Exit(0);
}

int main(int count, char** arguments) {
  if (count > 1) answer_in_time(arguments[1]);
  const char* plan = "@plan@";
  fprintf(this_run.output, "# can-i-win: %s\n", plan);
  fputs("max,total,answer\n", this_run.output);
  // @own-process@
  for (int next = 0; next >= 0;) {
    char command[4096], line[4096];
    snprintf(command, sizeof command, RUN_AGAIN, arguments[0], next);
    FILE* answers = popen(command, "r");
    next = -1;
    while (fgets(line, sizeof line, answers))
      if (sscanf(line, "go on from %d", &next) != 1) fputs(line, this_run.output);
    if (pclose(answers) != 0) return 1;
  }
  return 0;
}
