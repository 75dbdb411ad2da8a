// loggroup [N] <LOG: the N slowest routes, by median, of those requested more than once, and how
// often their service gave each class of status. A line is: service | route | status | milliseconds
// loggroup.c is the same program in C.
package main

import (
	"fmt"
	"io"
	"os"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

type Route struct {
	service, path string
}

type Row struct {
	route         Route
	median, worst int
}

func slowerFirst(a, b Row) bool {
	if a.median != b.median {
		return a.median > b.median
	}
	if a.route.service != b.route.service {
		return a.route.service < b.route.service
	}
	return a.route.path < b.route.path
}

func require(ok bool, place string, number int, want string) {
	if !ok {
		fmt.Fprintf(os.Stderr, "loggroup: %s %d: want %s\n", place, number, want)
		os.Exit(2)
	}
}

func isNotText(r rune) bool {
	return r < ' ' && r != '\t' || r >= 0x7F && r < 0xA0 || r == utf8.RuneError
}

func main() {
	top, err := 5, error(nil)
	if len(os.Args) == 2 {
		top, err = strconv.Atoi(os.Args[1])
	}
	require(len(os.Args) <= 2 && err == nil && top > 0, "argument", len(os.Args)-1, "loggroup [N] <LOG, with N above 0")

	input, err := io.ReadAll(os.Stdin)
	require(err == nil, "byte", len(input), "input that can be read")
	text := strings.TrimPrefix(string(input), "\uFEFF")

	timings := map[Route][]int{}
	services := map[string]map[int]int{}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		require(strings.IndexFunc(line, isNotText) < 0, "line", i+1,
			"UTF-8 with no control characters, ending in LF or CRLF")
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(line, "|")
		require(len(fields) == 4, "line", i+1, "service | route | status | milliseconds")
		for j := range fields {
			fields[j] = strings.TrimSpace(fields[j])
		}
		status, err := strconv.Atoi(fields[2])
		require(err == nil && status >= 100 && status <= 599, "line", i+1, "a status of 100 to 599")
		ms, err := strconv.Atoi(fields[3])
		require(err == nil && ms >= 0, "line", i+1, "a whole number of milliseconds")

		route := Route{fields[0], fields[1]}
		timings[route] = append(timings[route], ms)
		if services[route.service] == nil {
			services[route.service] = map[int]int{}
		}
		services[route.service][status/100]++
	}

	routes := len(timings)
	var rows []Row
	for route, times := range timings {
		if len(times) == 1 {
			delete(timings, route)
			continue
		}
		sort.Ints(times)
		rows = append(rows, Row{route, times[len(times)/2], times[len(times)-1]})
	}
	sort.Slice(rows, func(i, j int) bool { return slowerFirst(rows[i], rows[j]) })

	fmt.Printf("%d routes, %d requested more than once\n", routes, len(timings))
	for i := 0; i < len(rows) && i < top; i++ {
		row := rows[i]
		fmt.Printf("%6d ms, worst %6d  %s %s ", row.median, row.worst, row.route.service, row.route.path)
		for tier := 1; tier <= 5; tier++ {
			if count := services[row.route.service][tier]; count > 0 {
				fmt.Printf(" %dxx:%d", tier, count)
			}
		}
		fmt.Println()
	}
}
