// @run@
// @windows@
// @sanitizer@
// @sanitizer-fails@
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>
#if __has_include("uthash.h")
#include "uthash.h"
#endif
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
int __stdcall K32GetProcessMemoryInfo(void *process, void *counters, unsigned long size);
static long peak_megabytes(void) {
  struct { unsigned long size, faults; size_t others[7], peak; } counters;
  K32GetProcessMemoryInfo((void *)-1, &counters, sizeof counters);
  return counters.peak >> 20;
}
#else
#include <sys/resource.h>
#define NULL_FILE "/dev/null"
#define RUN_AGAIN "\"%s\" %d"
static long peak_megabytes(void) {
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
const char *__asan_default_options(void) { return "detect_leaks=0:quarantine_size_mb=64"; }

static struct { FILE *output; _Atomic int m, t, seconds; } this_run;

static void print_the_answer(int m, int t) {
  bool answer = canIWin(m, t);
  fprintf(this_run.output, "%d,%d,%s\n", m, t, answer ? "true" : "false");
}

// @own-prints@
__attribute__((constructor(101))) static void drop_own_prints(void) {
  this_run.output = fdopen(dup(1), "w");
  setbuf(this_run.output, NULL);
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

static void *answer_the_games(void *first_game) {
  const int first = atoi((char *)first_game);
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

static void answer_in_time(char *first_game) {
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

int main(int count, char **arguments) {
  if (count > 1) answer_in_time(arguments[1]);
  const char *plan = "@plan@";
  fprintf(this_run.output, "# can-i-win: %s\n", plan);
  fputs("max,total,answer\n", this_run.output);
  // @own-process@
  for (int next = 0; next >= 0;) {
    char command[4096], line[4096];
    snprintf(command, sizeof command, RUN_AGAIN, arguments[0], next);
    FILE *answers = popen(command, "r");
    next = -1;
    while (fgets(line, sizeof line, answers))
      if (sscanf(line, "go on from %d", &next) != 1) fputs(line, this_run.output);
    if (pclose(answers) != 0) return 1;
  }
  return 0;
}
