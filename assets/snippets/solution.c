// @run@ gcc -O2 solution.c -o solution -lm && ./solution
// @windows@
//   gcc -O2 solution.c -o solution
//   .\solution.exe
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include("uthash.h")
#include "uthash.h"
#endif
#define main unused_main

// ===== @paste@ =====


// ===== @rest@ =====
#undef main
int main(void) {
  const int last_max = 12, last_total = 80;
  printf("# can-i-win: max 1 to %d, total 0 to %d\n", last_max, last_total);
  puts("max,total,answer");
  for (int m = 1; m <= last_max; m++)
    for (int t = 0; t <= last_total; t++) {
      fflush(stdout);
      printf("%d,%d,%s\n", m, t, canIWin(m, t) ? "true" : "false");
    }
  return 0;
}
