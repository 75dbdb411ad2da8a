// The log lines in Go. Each is a whole pass, so that no indirect call is timed with a line.
package main

import (
	"fmt"

	h "bench/harness/goharness"
)

type record struct {
	level, method, path, host    string
	status, hour, minute, second int
	bytes                        int64
	id                           uint32
	took                         float64
}

var line string // the last one, which outlives its statement as one in an arena does

// drawRecord is draw_record of records.h.
func drawRecord(seed *uint64) record {
	a, b := h.Random(seed), h.Random(seed)
	return record{
		level:  []string{"INFO", "WARN", "ERROR", "DEBUG"}[a&3],
		method: []string{"GET", "POST", "GET", "DELETE"}[a>>2&3],
		path:   []string{"/", "/index.html", "/api/v1/users/search", "/static/images/gopher-with-a-long-name.png"}[a>>4&3],
		host:   []string{"alpha", "db-replica-7", "cache1", "frontend.internal"}[a>>6&3],
		status: []int{200, 200, 304, 404}[a>>8&3],
		hour:   int(b % 24), minute: int(b / 24 % 60), second: int(b / 1440 % 60),
		bytes: int64(b >> (40 + a>>10&15)),
		id:    uint32(a >> 32),
		took:  float64(a>>14&0x3ffff) / 777,
	}
}

func measure(pass func(records []record) (length int)) h.Workload {
	return func(n, ops int) h.Result {
		records, seed, checksum := make([]record, n), uint64(1), uint64(0)
		for i := range records {
			records[i] = drawRecord(&seed)
			pass(records[i : i+1])
			for _, c := range []byte(line) {
				checksum = checksum*31 + uint64(c)
			}
		}
		rounds := h.Rounds(n, ops)
		h.Start()
		for round := 0; round < rounds; round++ {
			checksum += uint64(pass(records))
		}
		h.Stop()
		return h.Done(rounds*n, checksum)
	}
}

func logRequest(records []record) (length int) {
	for i := range records {
		r := &records[i]
		line = fmt.Sprintf("%s %s %s status=%d bytes=%d took=%.3fms", r.host, r.method, r.path, r.status, r.bytes, r.took)
		length += len(line)
	}
	return
}

func logEvent(records []record) (length int) {
	for i := range records {
		r := &records[i]
		line = fmt.Sprintf("%02d:%02d:%02d [%-5s] %s: request %08x from %s", r.hour, r.minute, r.second, r.level, r.path, r.id, r.host)
		length += len(line)
	}
	return
}

func logShort(records []record) (length int) {
	for i := range records {
		line = fmt.Sprintf("%s: %d", records[i].method, records[i].status)
		length += len(line)
	}
	return
}

func main() {
	h.Main(map[string]h.Workload{
		"log/request": measure(logRequest), "log/event": measure(logEvent), "log/short": measure(logShort)})
}
