/*
 * Keys that are not equal to themselves, which we call NaNs whatever their type. No lookup can find
 * one and it has no steady hash, so they are kept apart from the chains, in buckets of their own.
 */
#ifndef GOBITS_INTERNAL_MAP_NANS_H
#define GOBITS_INTERNAL_MAP_NANS_H

#include <gobits/internal/map/layout.h>

GO_BEGIN_C_
/* Tags a slot for a new NaN, which stays there for life. False when out of memory. */
GO_API_ bool go_map_claim_nan_(GoMapCore_ *m, GoMapSlot_ *slot);
/* Before a custom NaN is inserted. Ends the write and panics if `equal` is no equality. */
GO_API_ void go_map_check_custom_nan_(GoMapCore_ *m, const void *key);
GO_END_C_

GO_INLINE_ bool go_map_is_nan_(const GoMapType_ *type, const void *key) {
    return type->key.kinds & (GO_KIND_FLOAT_ | GO_KIND_OTHER_) && !type->equal(key, key);
}

#endif
