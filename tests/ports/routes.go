// routes reads lines "FROM TO KM", one for each two-way road, and prints the shortest way from the
// first town to every other, nearest first.
package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"os"
	"sort"
	"strconv"
	"strings"
)

type road struct {
	to string
	km float64
}

type stop struct {
	town  string
	km    float64
	from  *stop
	index int
}

type queue []*stop

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].km < q[j].km }
func (q queue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].index, q[j].index = i, j
}
func (q *queue) Push(x any) {
	x.(*stop).index = len(*q)
	*q = append(*q, x.(*stop))
}
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	last.index = -1
	*q = (*q)[:len(*q)-1]
	return last
}

func fail(line int, why string) {
	fmt.Fprintf(os.Stderr, "line %d: %s\n", line, why)
	os.Exit(2)
}

func search(roads map[string][]road, start string) map[string]*stop {
	stops := map[string]*stop{start: {town: start}}
	var open queue
	heap.Push(&open, stops[start])
	for len(open) > 0 {
		here := heap.Pop(&open).(*stop)
		for _, r := range roads[here.town] {
			next := stops[r.to]
			if next == nil {
				next = &stop{town: r.to, km: here.km + r.km, from: here}
				stops[r.to] = next
				heap.Push(&open, next)
			} else if here.km+r.km < next.km {
				next.km, next.from = here.km+r.km, here
				heap.Fix(&open, next.index)
			}
		}
	}
	return stops
}

func main() {
	roads := map[string][]road{}
	start := ""
	scanner := bufio.NewScanner(os.Stdin)
	for line := 1; scanner.Scan(); line++ {
		fields := strings.Fields(scanner.Text())
		if len(fields) == 0 {
			continue
		}
		if len(fields) != 3 {
			fail(line, "want FROM TO KM")
		}
		km, err := strconv.ParseFloat(fields[2], 64)
		if err != nil {
			fail(line, err.(*strconv.NumError).Err.Error())
		}
		if !(km >= 0) {
			fail(line, "want a distance of 0 or more")
		}
		if start == "" {
			start = fields[0]
		}
		roads[fields[0]] = append(roads[fields[0]], road{fields[1], km})
		roads[fields[1]] = append(roads[fields[1]], road{fields[0], km})
	}

	stops := search(roads, start)
	var towns []string
	for town := range roads {
		if stops[town] != nil {
			towns = append(towns, town)
		}
	}
	sort.Strings(towns)
	sort.SliceStable(towns, func(i, j int) bool { return stops[towns[i]].km < stops[towns[j]].km })
	for _, town := range towns {
		var way []string
		for s := stops[town]; s != nil; s = s.from {
			way = append([]string{s.town}, way...)
		}
		fmt.Println(strconv.FormatFloat(stops[town].km, 'g', -1, 64), strings.Join(way, " > "))
	}
	fmt.Printf("%d out of reach\n", len(roads)-len(towns))
}
