// @run@
// @windows@
// @sanitizer@
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include("uthash.h")
#include "uthash.h"
#endif
#define main unused_main

// ===== @paste@ =====


// ===== @rest@ =====
#undef main
#include <pthread.h>
#include <unistd.h>

// @leaks@
const char *__asan_default_options(void) { return "detect_leaks=0"; }

static struct { FILE *output; _Atomic int max, total, seconds; } this_run;

static void *watch_the_time(void *unused) {
  do sleep(1); while (++this_run.seconds <= @seconds@);
  fprintf(this_run.output, "%d,%d,timeout\n", this_run.max, this_run.total);
  fflush(this_run.output);
  _Exit(0);
  return unused;
}

static void print_the_answer(int m, int t) {
  fflush(this_run.output);
  this_run.seconds = 0;
  this_run.max = m;
  this_run.total = t;
  bool answer = canIWin(m, t);
  fprintf(this_run.output, "%d,%d,%s\n", m, t, answer ? "true" : "false");
}

int main(void) {
  const int last_max = 12, last_total = 80;
  const int large[6][2] = {{18, 79}, {18, 152}, {18, 156}, {20, 21}, {20, 45}, {20, 210}};

  // @own-prints@
  this_run.output = fdopen(dup(1), "w");
#ifdef _WIN32
  dup2(fileno(fopen("NUL", "w")), 1);
#else
  dup2(fileno(fopen("/dev/null", "w")), 1);
#endif
  fprintf(this_run.output, "# can-i-win: max 1 to %d, total 0 to %d, then", last_max, last_total);
  for (int i = 0; i < 6; i++) fprintf(this_run.output, " %d/%d", large[i][0], large[i][1]);
  fputs("\nmax,total,answer\n", this_run.output);

  pthread_t watch;
  pthread_create(&watch, NULL, watch_the_time, NULL);
  for (int m = 1; m <= last_max; m++)
    for (int t = 0; t <= last_total; t++) print_the_answer(m, t);
  for (int i = 0; i < 6; i++) print_the_answer(large[i][0], large[i][1]);
  return 0;
}
