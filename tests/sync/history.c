/* The checker searches the orders depth first, and never comes twice to the same position. */
#include "history.h"

typedef struct Position {
    int done[HISTORY_THREADS]; /* how many of each thread's calls have been put in order */
    int model[HISTORY_KEYS];
} Position;

GO_SET_STRUCT(Positions, Position, done, model);
GO_SLICE(PositionSlice, Position);
GO_VEC(PositionStack, PositionSlice);

int answer_of_model(int model[HISTORY_KEYS], const Call *call) {
    int *val = &model[call->key], before = *val;
    bool matches = before && before == call->old;
    switch (call->verb) {
    case LOAD:
    case VISIT:
        return before;
    case STORE:
    case SWAP:
        *val = call->val;
        return call->verb == SWAP ? before : 0;
    case LOAD_OR_STORE:
        *val = before ? before : call->val;
        return before;
    case REMOVE:
    case LOAD_AND_DELETE:
        *val = 0;
        return call->verb == REMOVE ? before != 0 : before;
    case COMPARE_AND_SWAP:
        *val = matches ? call->val : before;
        return matches;
    case COMPARE_AND_DELETE:
        *val = matches ? 0 : before;
        return matches;
    case UPDATE:
        *val = before % 2 ? 0 : call->val;
        return before;
    case SWEEP:
        *val = before % 2 ? 0 : before;
        return before;
    case CLEAR:
        memset(model, 0, HISTORY_KEYS * sizeof *model);
    }
    return 0;
}

static const Call *next_call(const History *history, const Position *at, int thread) {
    int done = at->done[thread];
    return done < history->len[thread] ? &history->calls[thread][done] : NULL;
}

/* Of the calls that are left, the one that ended first. No call that began later can come next. */
static const Call *first_to_end(const History *history, const Position *at) {
    const Call *first = NULL;
    for (int thread = 0; thread < HISTORY_THREADS; thread++) {
        const Call *call = next_call(history, at, thread);
        if (call && (!first || call->ended < first->ended))
            first = call;
    }
    return first;
}

bool is_linearizable(const History *history) {
    Positions seen = Positions_make(NULL, 0);
    PositionStack stack = {0};
    PositionStack_push(&stack, (Position){{0}, {0}});
    bool found = false;
    while (!found && stack.len) {
        const Position at = PositionStack_pop(&stack);
        const Call *first = first_to_end(history, &at);
        found = !first;
        for (int thread = 0; first && thread < HISTORY_THREADS; thread++) {
            const Call *call = next_call(history, &at, thread);
            Position next = at;
            next.done[thread]++;
            if (call && call->began < first->ended &&
                answer_of_model(next.model, call) == call->answer && Positions_add(seen, next))
                PositionStack_push(&stack, next);
        }
    }
    Positions_free(&seen);
    PositionStack_free(&stack);
    return found;
}
