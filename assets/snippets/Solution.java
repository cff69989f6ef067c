// @run@
// @windows@
package check;

import check.PrintAnswers.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

// @whole-class@
// ===== @paste@ =====


// ===== @rest@ =====
class PrintAnswers {
  static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
  }

  public static void main(String[] args) throws InterruptedException {
    final int lastMax = 12, lastTotal = 80;
    final int[][] large = {{18, 79}, {18, 152}, {18, 156}, {20, 21}, {20, 45}, {20, 210}};

    // @own-prints@
    java.io.PrintStream output = System.out;
    System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
      public void write(int ignored) {}
    }));
    output.print("# can-i-win: max 1 to " + lastMax + ", total 0 to " + lastTotal + ", then");
    for (int[] game : large) output.print(" " + game[0] + "/" + game[1]);
    output.println();
    output.println("max,total,answer");

    List<int[]> games = new ArrayList<>();
    for (int m = 1; m <= lastMax; m++)
      for (int t = 0; t <= lastTotal; t++) games.add(new int[] {m, t});
    games.addAll(Arrays.asList(large));
    ExecutorService runner = Executors.newSingleThreadExecutor();
    for (int[] game : games) {
      String row = game[0] + "," + game[1] + ",";
      Future<Boolean> answer = runner.submit(() -> new Solution().canIWin(game[0], game[1]));
      try {
        output.println(row + answer.get(@seconds@, TimeUnit.SECONDS));
      } catch (ExecutionException error) {
        output.println(row + "threw " + error.getCause());
      } catch (TimeoutException error) {
        output.println(row + "timeout");
        break;
      }
    }
    System.exit(0);
  }
}
