// sheet reads lines such as "B2 = A1 3 * C7 +", whose formulas are in reverse Polish notation, and
// prints the value of each cell, row by row.
package main

import (
	"fmt"
	"io"
	"os"
	"sort"
	"strconv"
	"strings"
)

type cell struct {
	column byte
	row    int64
}

type result struct {
	value int64
	fault string
}

var (
	formulas = map[cell][]string{}
	memo     = map[cell]result{}
	computed int
)

func parseCell(name string) (cell, bool) {
	if name == "" || name[0] < 'A' || name[0] > 'Z' {
		return cell{}, false
	}
	row, err := strconv.Atoi(name[1:])
	return cell{name[0], int64(row)}, err == nil
}

func pop(stack *[]int64) int64 {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

func apply(operator byte, right, left int64) int64 {
	switch operator {
	case '+':
		return left + right
	case '-':
		return left - right
	}
	return left * right
}

func compute(formula []string) result {
	computed++
	var stack []int64
	for _, word := range formula {
		if c, ok := parseCell(word); ok {
			r := evaluate(c)
			if r.fault != "" {
				return r
			}
			stack = append(stack, r.value)
		} else if n, err := strconv.ParseInt(word, 0, 64); err == nil {
			stack = append(stack, n)
		} else if len(word) != 1 || !strings.Contains("+-*", word) || len(stack) < 2 {
			return result{fault: "cannot use " + word}
		} else {
			n := apply(word[0], pop(&stack), pop(&stack))
			stack = append(stack, n)
		}
	}
	if len(stack) == 0 {
		return result{}
	}
	return result{value: pop(&stack)}
}

func evaluate(c cell) result {
	if r, ok := memo[c]; ok {
		return r
	}
	memo[c] = result{fault: fmt.Sprintf("cycle at %c%d", c.column, c.row)}
	memo[c] = compute(formulas[c])
	return memo[c]
}

func main() {
	input, _ := io.ReadAll(os.Stdin)
	for i, line := range strings.Split(string(input), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		name, formula, found := strings.Cut(line, "=")
		c, ok := parseCell(strings.TrimSpace(name))
		if !found || !ok {
			fmt.Fprintf(os.Stderr, "line %d: want CELL = FORMULA\n", i+1)
			os.Exit(2)
		}
		formulas[c] = strings.Fields(formula)
	}

	var cells []cell
	for c := range formulas {
		cells = append(cells, c)
	}
	sort.Slice(cells, func(i, j int) bool {
		if cells[i].row != cells[j].row {
			return cells[i].row < cells[j].row
		}
		return cells[i].column < cells[j].column
	})
	var out strings.Builder
	for _, c := range cells {
		r := evaluate(c)
		fmt.Fprintf(&out, "%c%d: ", c.column, c.row)
		if r.fault != "" {
			out.WriteString(r.fault)
		} else {
			out.WriteString(strconv.FormatInt(r.value, 10))
		}
		out.WriteByte('\n')
	}
	fmt.Printf("%s%d computed\n", out.String(), computed)
}
