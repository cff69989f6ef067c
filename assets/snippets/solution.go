// @run@
package main

import ("bytes"; "container/heap"; "container/list"; "fmt"; "math"; "math/bits")
import ("os"; "sort"; "strconv"; "strings"; "time")

// @imports@
// ===== @paste@ =====


// ===== @rest@ =====
var _ = []any{bytes.Equal, heap.Init, list.New, math.Abs, bits.Len, sort.Ints, strconv.Itoa, strings.Join}

func askSolution(m, t int, answer chan string) {
	defer func() {
		if cause := recover(); cause != nil {
			answer <- fmt.Sprint("threw ", cause)
		}
	}()
	answer <- fmt.Sprint(canIWin(m, t))
}

func main() {
	const lastMax, lastTotal = 12, 80
	large := [][2]int{{18, 79}, {18, 152}, {18, 156}, {20, 21}, {20, 45}, {20, 210}}

	// @own-prints@
	output := os.Stdout
	os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	fmt.Fprintf(output, "# can-i-win: max 1 to %d, total 0 to %d, then", lastMax, lastTotal)
	for _, game := range large {
		fmt.Fprintf(output, " %d/%d", game[0], game[1])
	}
	fmt.Fprintln(output, "\nmax,total,answer")

	games := [][2]int{}
	for m := 1; m <= lastMax; m++ {
		for t := 0; t <= lastTotal; t++ {
			games = append(games, [2]int{m, t})
		}
	}
	for _, game := range append(games, large...) {
		answer := make(chan string)
		go askSolution(game[0], game[1], answer)
		select {
		case text := <-answer:
			fmt.Fprintf(output, "%d,%d,%s\n", game[0], game[1], text)
		case <-time.After(@seconds@ * time.Second):
			fmt.Fprintf(output, "%d,%d,timeout\n", game[0], game[1])
			return
		}
	}
}
