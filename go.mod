module github.com/tenka/tenka

go 1.26
