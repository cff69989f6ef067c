// @run@ g++ -std=c++23 -O2 solution.cpp -o solution && ./solution
// @windows@
//   g++ -std=c++23 -O2 solution.cpp -o solution
//   .\solution.exe
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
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
class Solution;
template <class S, class N> bool ask_solution(N m, N t) {
  if constexpr (requires { sizeof(S); }) return make_unique<S>()->canIWin(m, t);
  else return canIWin(m, t);
}

int main() {
  const int last_max = 12, last_total = 80;
  printf("# can-i-win: max 1 to %d, total 0 to %d\n", last_max, last_total);
  puts("max,total,answer");
  for (int m = 1; m <= last_max; m++)
    for (int t = 0; t <= last_total; t++) {
      fflush(stdout);
      try {
        bool answer = ask_solution<Solution>(m, t);
        printf("%d,%d,%s\n", m, t, answer ? "true" : "false");
      } catch (const exception& error) {
        printf("%d,%d,threw %s\n", m, t, error.what());
      } catch (...) {
        printf("%d,%d,threw\n", m, t);
      }
    }
}
