// @run@ go run solution.go
package main

import ("bytes"; "fmt"; "math"; "math/bits"; "sort"; "strconv"; "strings")

// @imports@
// ===== @paste@ =====


// ===== @rest@ =====
var _ = []any{bytes.Equal, math.Abs, bits.Len, sort.Ints, strconv.Itoa, strings.Join}

func printAnswer(m, t int) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Printf("%d,%d,threw %v\n", m, t, cause)
		}
	}()
	fmt.Printf("%d,%d,%t\n", m, t, canIWin(m, t))
}

func main() {
	const lastMax, lastTotal = 12, 80
	fmt.Printf("# can-i-win: max 1 to %d, total 0 to %d\n", lastMax, lastTotal)
	fmt.Println("max,total,answer")
	for m := 1; m <= lastMax; m++ {
		for t := 0; t <= lastTotal; t++ {
			printAnswer(m, t)
		}
	}
}
