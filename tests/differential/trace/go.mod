module trace

go 1.19
