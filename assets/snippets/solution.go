// @run@
package main

import ("bufio"; "bytes"; "container/heap"; "container/list"; "container/ring"; "encoding/binary")
import ("encoding/json"; "errors"; "fmt"; "io"; "log"; "math"; "math/big"; "math/bits"; "math/rand")
import ("os"; "reflect"; "regexp"; "runtime"; "runtime/debug"; "sort"; "strconv"; "strings"; "sync")
import ("sync/atomic"; "time"; "unicode"; "unicode/utf8")

// @imports@
// @newer-go@
// ===== @paste@ =====


// ===== @rest@ =====
// @unused-imports@
var _ = []any{bufio.NewReader, bytes.Equal, heap.Init, list.New, ring.New, binary.Size, json.Marshal,
	errors.New, io.Copy, log.Print, math.Abs, big.NewInt, bits.Len, rand.Int, reflect.TypeOf,
	regexp.Compile, runtime.GC, debug.Stack, sort.Ints, strconv.Itoa, strings.Join, sync.NewCond,
	atomic.AddInt32, unicode.IsDigit, utf8.Valid}

// @own-prints@
var answersOutput = dropOwnPrints()

func dropOwnPrints() *os.File {
	output := os.Stdout
	os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	return output
}

func askSolution(m, t int, answer chan string) {
	text := "threw"
	defer func() {
		if cause := recover(); cause != nil {
			text = fmt.Sprint("threw ", cause)
		}
		answer <- text
	}()
	text = fmt.Sprint(canIWin(m, t))
}

func main() {
	const plan = "@plan@"
	fmt.Fprintln(answersOutput, "# can-i-win:", plan)
	fmt.Fprintln(answersOutput, "max,total,answer")

	games := [][2]int{}
	for m := 1; m <= 12; m++ {
		for t := 0; t <= 80; t++ {
			games = append(games, [2]int{m, t})
		}
	}
	// @last-game@
	lastGames := [][2]int{{18, 79}, {18, 152}, {18, 156}, {20, 21}, {20, 45}, {20, 210}, {12, 80}}
	games = append(games[:len(games)-1], lastGames...)

	for _, game := range games {
		answer := make(chan string)
		go askSolution(game[0], game[1], answer)
		select {
		case text := <-answer:
			fmt.Fprintf(answersOutput, "%d,%d,%s\n", game[0], game[1], text)
		case <-time.After(@seconds@ * time.Second):
			fmt.Fprintf(answersOutput, "%d,%d,timeout\n", game[0], game[1])
			return
		}
	}
}
