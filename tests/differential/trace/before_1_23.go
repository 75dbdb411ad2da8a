//go:build !go1.23

package main

func addModernSliceOperations[T comparable](*sliceGroup[T]) {}

func modernMapOperations[K comparable](*mapGroup[K]) []operation { return nil }
