// logins N [LIMIT]: serves N requests from a table of at most LIMIT logins. Time is counted in
// requests. logins.c is the same program in C, where a request that finds no memory is refused.
package main

import (
	"fmt"
	"os"
	"strconv"
)

const (
	maxPages = 6
	maxLimit = 10000000
)

type Login struct {
	token         string
	pages         []string // the last few visited
	expires, seen int64
}

type Server struct {
	logins                                 map[string]*Login
	random                                 uint64
	limit, now, replaced, expired, evicted int64
}

func (s *Server) randomBelow(n int64) int64 {
	s.random = s.random*6364136223846793005 + 1
	return int64(s.random>>32) % n
}

// text is a number, padded with zeros to a random width.
func (s *Server) text() string {
	return fmt.Sprintf("%0*d", s.randomBelow(100), s.now)
}

// A request touches one login, so this leaves at most half of the limit.
func (s *Server) evictIdle() {
	for user, login := range s.logins {
		if login.seen < s.now-s.limit/2 {
			delete(s.logins, user)
			s.evicted++
		}
	}
}

func (s *Server) logIn(user string) {
	if s.logins[user] != nil {
		s.replaced++
	} else if int64(len(s.logins)) == s.limit {
		s.evictIdle()
	}
	s.logins[user] = &Login{token: s.text(), expires: s.now + 2*s.limit, seen: s.now}
}

func (s *Server) visit(login *Login) {
	login.seen = s.now
	if len(login.pages) == maxPages {
		login.pages = append(login.pages[:0], login.pages[1:]...)
	}
	login.pages = append(login.pages, s.text())
}

func (s *Server) serve() {
	among := 8 * s.limit
	if s.randomBelow(2) != 0 {
		among = s.limit/16 + 1 // the regulars
	}
	user := fmt.Sprintf("user%d@example.com", s.randomBelow(among))
	login := s.logins[user]
	if login != nil && login.expires <= s.now {
		delete(s.logins, user)
		s.expired++
	} else if login != nil && s.randomBelow(16) != 0 {
		s.visit(login)
	} else {
		s.logIn(user)
	}
}

func (s *Server) report() {
	bytes := 0
	for user, login := range s.logins {
		bytes += len(user) + len(login.token)
		for _, page := range login.pages {
			bytes += len(page)
		}
	}
	fmt.Printf("%d logins hold %d bytes\n", len(s.logins), bytes)
	fmt.Printf("%d replaced, %d expired, %d evicted\n", s.replaced, s.expired, s.evicted)
}

func main() {
	s := Server{logins: map[string]*Login{}, limit: 100000}
	n, err := int64(-1), error(nil)
	if len(os.Args) == 2 || len(os.Args) == 3 {
		n, err = strconv.ParseInt(os.Args[1], 10, 64)
	}
	if len(os.Args) == 3 && err == nil {
		s.limit, err = strconv.ParseInt(os.Args[2], 10, 64)
	}
	if err != nil || n < 0 || s.limit < 1 || s.limit > maxLimit {
		fmt.Fprintf(os.Stderr, "usage: logins N [LIMIT], with LIMIT from 1 to %d\n", maxLimit)
		os.Exit(2)
	}
	for ; s.now < n; s.now++ {
		s.serve()
	}
	s.report()
}
