/*
 * A model of one shard's lock and seats, for the Spin model checker: lock.h, lock.c, access.h and
 * access.c. check_lock.sh runs it as it is, and then with each FAULT planted.
 *
 * Threads read and write for ever, in every order that their steps can interleave. It checks that
 *   - a writer is alone in the shard,
 *   - a thread in line is passed at most once by threads that are not, and
 *   - nobody waits for good.
 *
 * Each line is one atomic instruction, and all see them in one order. A sleep has a time limit, so
 * it is a wait until trying again can help. Patience, and the counts that make a shard shared or
 * not, may run out at any moment.
 */
#define THREADS 3
#define SEATS 2 /* so that two threads may want the same */
#define HANDED 2
#define TICKETS THREADS

byte held;           /* 0, 1, or HANDED + a ticket */
byte first, in_line; /* the parts of `waiting` */
byte readers;
bit seated[SEATS];

/* These only keep watch. */
byte reading, writing;
byte passes; /* of the present line, by threads that are not in it */

inline take() {
    if
    :: atomic { held == 0 -> held = 1; passes = (in_line -> passes + 1 : 0); assert(passes <= 1) }
    :: atomic { ticket = (first + in_line) % TICKETS; in_line++ }
       do
       :: atomic { first == ticket && (held == 0 || held == HANDED + ticket) -> seen = held }
          atomic {
              if
              :: held == seen -> held = 1; seen = 0; break
              :: else -> seen = 0
              fi
          }
       od;
       atomic { first = (first + 1) % TICKETS; in_line--; passes = 0; ticket = 0 }
    fi
}

inline give() {
    if
#if FAULT == 1 /* an unlock takes no notice of the line */
    :: true
#else
    :: atomic { in_line == 0 -> first = 0 }
#endif
       held = 0
#if FAULT == 2 /* the lock is handed to the wrong ticket */
    :: atomic { in_line -> seen = (first + 1) % TICKETS }
#else
    :: atomic { in_line -> seen = first }
#endif
       atomic { held = HANDED + seen; seen = 0 }
    fi
}

inline read_shard() {
    atomic { reading++; assert(!writing) }
    reading--
}

inline read_seated() {
    atomic { !seated[seat] -> seated[seat] = 1 }
    if
#if FAULT == 3 /* the reader's steps 2 and 3 have changed places */
    :: readers & 1 << seat ->
       if
       :: held == 0 -> read_shard()
       :: else
       fi
#else
    :: held == 0 ->
       if
       :: readers & 1 << seat -> read_shard()
       :: else
       fi
#endif
    :: else
    fi;
    seated[seat] = 0
}

inline read_locked() {
    take();
    if
    :: read_shard(); give()
    :: readers = readers | 1 << seat;
       if
       :: atomic { !seated[seat] -> seated[seat] = 1 }
          give(); read_shard(); seated[seat] = 0
       :: else -> read_shard(); give()
       fi
    fi
}

inline write_shard() {
    take();
#if FAULT == 4 /* the writer empties the set before it has waited */
    readers = 0;
#endif
    !(readers & 1 && seated[0]);
    !(readers & 2 && seated[1]);
    if
    :: readers = 0
    :: skip
    fi;
    atomic { writing++; assert(writing == 1 && !reading) }
    writing--;
    give()
}

active [THREADS] proctype thread() {
    byte seat = _pid % SEATS, ticket, seen;
    do
    :: read_seated()
    :: read_locked()
    :: write_shard()
    od
}
