// @run@ go run solution.go
// @imports@
package main

import ("fmt"; "math"; "math/bits"; "sort"; "strconv"; "strings")

// ===== @paste@ =====


// ===== @rest@ =====
var _ = []any{math.Abs, bits.Len, sort.Ints, strconv.Itoa, strings.Join}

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
