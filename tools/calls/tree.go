// Counts the calls in a source tree, leaving out tests and their data. It parses the files and does
// not check their types, so one release of Go can count the tree of another.

package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
)

// parseFolder gives the files of one folder, but for its tests.
func parseFolder(folder string) (files []*ast.File) {
	for _, name := range must(filepath.Glob(filepath.Join(folder, "*.go"))) {
		if info := must(os.Stat(name)); info.IsDir() || strings.HasSuffix(name, "_test.go") {
			continue
		}
		files = append(files, must(parser.ParseFile(token.NewFileSet(), name, nil, 0)))
	}
	return files
}

// lastName gives the b of b, a.b or *b, and nothing for any other expression.
func lastName(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.StarExpr:
		return lastName(e.X)
	}
	return ""
}

// declaredFunctions gives a count of 0 for each function to be counted that this tree has.
func declaredFunctions(src string) map[string]int {
	calls := map[string]int{}
	for _, importPath := range append([]string{"sync"}, packages...) {
		for _, file := range parseFolder(filepath.Join(src, importPath)) {
			for _, declaration := range file.Decls {
				function, ok := declaration.(*ast.FuncDecl)
				if !ok || !function.Name.IsExported() || file.Name.Name != path.Base(importPath) {
					continue
				}
				if importPath != "sync" && function.Recv == nil {
					calls[file.Name.Name+"."+function.Name.Name] = 0
				} else if importPath == "sync" && function.Recv != nil &&
					lastName(function.Recv.List[0].Type) == "Map" {
					calls[syncMap+"."+function.Name.Name] = 0
				}
			}
		}
	}
	return calls
}

func isSyncMap(expression ast.Expr) bool {
	if pointer, ok := expression.(*ast.StarExpr); ok {
		expression = pointer.X
	}
	selector, ok := expression.(*ast.SelectorExpr)
	return ok && lastName(selector.X)+"."+selector.Sel.Name == syncMap
}

// syncMapNames gives the variables, fields and parameters that are declared as a sync.Map.
func syncMapNames(files []*ast.File) map[string]bool {
	found := map[string]bool{}
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			var names []*ast.Ident
			if spec, ok := node.(*ast.ValueSpec); ok && isSyncMap(spec.Type) {
				names = spec.Names
			} else if field, ok := node.(*ast.Field); ok && isSyncMap(field.Type) {
				names = field.Names
			}
			for _, name := range names {
				found[name.Name] = true
			}
			return true
		})
	}
	return found
}

// importedPackages maps the name that a file gives each counted package to its usual name.
func importedPackages(file *ast.File) map[string]string {
	imported := map[string]string{}
	for _, spec := range file.Imports {
		for _, importPath := range packages {
			if must(strconv.Unquote(spec.Path.Value)) != importPath {
				continue
			}
			name := path.Base(importPath)
			if spec.Name != nil {
				name = spec.Name.Name
			}
			imported[name] = path.Base(importPath)
		}
	}
	return imported
}

// countFile counts each mention of a function, so one that is passed as a value counts as a call.
func countFile(calls map[string]int, file *ast.File, syncMaps map[string]bool) {
	imported := importedPackages(file)
	ast.Inspect(file, func(node ast.Node) bool {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			return true
		}
		owner := ""
		// The parser sets Obj where a variable hides the package.
		if name, ok := selector.X.(*ast.Ident); ok && name.Obj == nil {
			owner = imported[name.Name]
		}
		if syncMaps[lastName(selector.X)] {
			owner = syncMap
		}
		if _, counted := calls[owner+"."+selector.Sel.Name]; counted {
			calls[owner+"."+selector.Sel.Name]++
		}
		return true
	})
}

func countCalls(src string) map[string]int {
	calls := declaredFunctions(src)
	err := filepath.WalkDir(src, func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if entry.Name() == "testdata" {
			return filepath.SkipDir
		}
		files := parseFolder(folder)
		syncMaps := syncMapNames(files)
		for _, file := range files {
			countFile(calls, file, syncMaps)
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	return calls
}
