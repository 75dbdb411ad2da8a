module gobits/examples/cgo

go 1.19
