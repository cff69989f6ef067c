// @run@
// @windows@
// @memory@
package check;

import check.PrintAnswers.*;
import java.io.*;
import java.math.*;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

// @whole-class@
// ===== @paste@ =====


// ===== @rest@ =====
class PrintAnswers {
  static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
  }

  // @full-memory@
  static boolean memoryIsFull() {
    Runtime runtime = Runtime.getRuntime();
    runtime.gc();
    return runtime.totalMemory() - runtime.freeMemory() > 0.9 * runtime.maxMemory();
  }

  public static void main(String[] args) throws InterruptedException {
    // @own-prints@
    PrintStream output = System.out;
    System.setOut(new PrintStream(new OutputStream() {
      public void write(int ignored) {}
    }));
    String plan = "@plan@";
    output.println("# can-i-win: " + plan);
    output.println("max,total,answer");

    List<int[]> games = new ArrayList<>();
    for (int m = 1; m <= 12; m++)
      for (int t = 0; t <= 80; t++) games.add(new int[] {m, t});
    // @last-game@
    int[][] large = {{18, 79}, {18, 152}, {18, 156}, {20, 21}, {20, 45}, {20, 210}};
    games.addAll(games.size() - 1, Arrays.asList(large));

    for (int[] game : games) {
      String row = game[0] + "," + game[1] + ",";
      FutureTask<Boolean> answer = new FutureTask<>(() -> new Solution().canIWin(game[0], game[1]));
      // @stack@
      Thread runner = new Thread(null, answer, "solution", 64 << 20);
      runner.setDaemon(true);
      runner.start();
      try {
        output.println(row + answer.get(@seconds@, TimeUnit.SECONDS));
      } catch (ExecutionException error) {
        output.println(row + "threw " + error.getCause());
      } catch (TimeoutException error) {
        output.println(row + (memoryIsFull() ? "threw OutOfMemoryError" : "timeout"));
        break;
      }
    }
    System.exit(0);
  }
}
