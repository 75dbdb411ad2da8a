//go:build go1.21

package main

import (
	"cmp"
	"slices"
)

func byKey(a, b record) int { return cmp.Compare(a.key, b.key) }

func sortNumbers(s []uint64)       { slices.Sort(s) }
func sortStrings(s []string)       { slices.Sort(s) }
func sortRecords(s []record)       { slices.SortFunc(s, byKey) }
func sortRecordsStable(s []record) { slices.SortStableFunc(s, byKey) }
