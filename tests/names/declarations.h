/* One type of each kind, so that what the declaring macros generate is among the public names. */
GO_SLICE(Slice, int);
GO_SLICE_SORT(Slice, GO_LESS);
GO_SLICE_EQUAL(Slice, GO_EQUAL);
GO_ARRAY(Array, Slice, 2);
GO_ARRAY_EQUAL(Array, GO_EQUAL);
GO_VEC(Vec, Slice);
GO_DEQUE(Deque, Slice);
GO_PRIORITY_QUEUE(Queue, Vec, GO_LESS);

GO_MAP(Map, int, int);
GO_MAP_KEYS(Map, Slice);
GO_MAP_VALUES(Map, Slice);
GO_MAP_EQUAL(Map, GO_EQUAL);
GO_SET(Set, int);
GO_ORDERED_MAP(OrderedMap, Map);
GO_SYNC_MAP(SyncMap, Map);
GO_SYNC_MAP_COMPARE(SyncMap, GO_EQUAL);
