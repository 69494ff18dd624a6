module dynet

go 1.19
