// @run@ javac -encoding UTF-8 -d . Solution.java && java check.PrintAnswers
// @windows@
//   javac -encoding UTF-8 -d . Solution.java
//   java check.PrintAnswers
package check;

import check.PrintAnswers.*;
import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

// @whole-class@
// ===== @paste@ =====


// ===== @rest@ =====
class PrintAnswers {
  static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
  }

  public static void main(String[] args) {
    final int lastMax = 12, lastTotal = 80;
    System.out.println("# can-i-win: max 1 to " + lastMax + ", total 0 to " + lastTotal);
    System.out.println("max,total,answer");
    for (int m = 1; m <= lastMax; m++)
      for (int t = 0; t <= lastTotal; t++) {
        String answer;
        try {
          answer = "" + new Solution().canIWin(m, t);
        } catch (Throwable error) {
          answer = "threw " + error;
        }
        System.out.println(m + "," + t + "," + answer);
      }
  }
}
