// Finds the functions that a page of the manual shows in the first column of its tables.

package main

import (
	"path"
	"regexp"
	"strings"
)

var (
	packageHeading = regexp.MustCompile(`^#+ The (\w+) package`)
	codeSpan       = regexp.MustCompile("`[^`]*`")
	quotedText     = regexp.MustCompile(`"[^"]*"`)
	exportedName   = regexp.MustCompile(`(\w*\.)?\b([A-Z]\w*)`)
)

func isCountedPackage(name string) bool {
	for _, importPath := range packages {
		if path.Base(importPath) == name {
			return true
		}
	}
	return false
}

// addShown adds the functions of a page to shown. A name with no package belongs to the last
// package named in its cell, or else to that of a heading such as "The strings package". Any method
// under a heading that mentions sync.Map is one of its methods.
func addShown(shown map[string]bool, page string) {
	heading := ""
	for _, line := range strings.Split(page, "\n") {
		if strings.HasPrefix(line, "#") {
			heading = line
		}
		if !strings.HasPrefix(line, "|") {
			continue
		}
		current := ""
		if match := packageHeading.FindStringSubmatch(heading); match != nil {
			current = match[1]
		}
		cell, _, _ := strings.Cut(line[1:], " | ")
		code := quotedText.ReplaceAllString(strings.Join(codeSpan.FindAllString(cell, -1), " "), "")
		for _, match := range exportedName.FindAllStringSubmatch(code, -1) {
			qualifier, name := strings.TrimSuffix(match[1], "."), match[2]
			if isCountedPackage(qualifier) {
				current = qualifier
			}
			if match[1] == "" || isCountedPackage(qualifier) {
				shown[current+"."+name] = true
			} else if strings.Contains(heading, syncMap) {
				shown[syncMap+"."+name] = true
			}
		}
	}
}
