//go:build !go1.23

package main

func addClosuresAndParts[T comparable](*sliceGroup[T]) {}
