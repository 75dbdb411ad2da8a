//go:build !go1.21

package main

import "sort"

func byKey(s []record) func(i, j int) bool {
	return func(i, j int) bool { return s[i].key < s[j].key }
}

func sortNumbers(s []uint64)       { sort.Slice(s, func(i, j int) bool { return s[i] < s[j] }) }
func sortStrings(s []string)       { sort.Strings(s) }
func sortRecords(s []record)       { sort.Slice(s, byKey(s)) }
func sortRecordsStable(s []record) { sort.SliceStable(s, byKey(s)) }
