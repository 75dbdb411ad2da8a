//go:build !go1.21

package goharness

// Before Go 1.21, the runtime asks for huge pages by itself.
func askForHugePages() {}
