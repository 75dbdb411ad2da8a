// Calls measures how much real Go can be ported by looking lines up in the manual.
//
//	calls [-root GOROOT] [-least PERCENT] PAGE...
//
// It counts the calls, in a Go source tree, to the functions of the packages that go with slices,
// maps and strings, and to the methods of sync.Map. It prints the share of those calls whose
// function has a line in the pages, and then the functions that have none, most called first.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sort"
)

// A function is known by the last part of its package's path and its name: utf8.RuneLen.
var packages = []string{"strings", "bytes", "slices", "maps", "sort", "strconv", "unicode",
	"unicode/utf8", "container/heap", "unique"}

// syncMap stands in place of a package before the name of a method: sync.Map.Load.
const syncMap = "sync.Map"

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	log.SetFlags(0)
	root := flag.String("root", runtime.GOROOT(), "the Go tree whose calls are counted")
	least := flag.Float64("least", 0, "fail if a smaller percentage of the calls has a line")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: calls [-root GOROOT] [-least PERCENT] PAGE...")
	}
	shown := map[string]bool{}
	for _, page := range flag.Args() {
		addShown(shown, string(must(os.ReadFile(page))))
	}
	calls := countCalls(must(filepath.EvalSymlinks(filepath.Join(*root, "src"))))

	var missing []string
	total, covered := 0, 0
	for function, count := range calls {
		total += count
		if shown[function] {
			covered += count
		} else {
			missing = append(missing, function)
		}
	}
	if total == 0 {
		log.Fatalf("%s has no calls to these packages", *root)
	}
	sort.Strings(missing)
	sort.SliceStable(missing, func(i, j int) bool { return calls[missing[i]] > calls[missing[j]] })

	share := 100 * float64(covered) / float64(total)
	fmt.Printf("%d of %d functions have a line, and %d of %d calls: %.2f%%\n",
		len(calls)-len(missing), len(calls), covered, total, share)
	for _, function := range missing {
		fmt.Printf("%6d %s\n", calls[function], function)
	}
	if share < *least {
		log.Fatalf("that is less than %g%%", *least)
	}
}
