/* Every layout that a world has had. Each is kept as a short key; the snapshots of those that were used last
 * are kept too, and any other is laid out again when it is asked for. */
#pragma once

#include "state/lm-snapshot.h"

typedef struct LmWorld LmWorld;
typedef struct LmSnapshotStore LmSnapshotStore;

/* It must give the same for the same key, whatever the state. */
typedef LmSnapshot *(*LmLayOutFunc)(const LmWorld *world, GBytes *key);

LmSnapshotStore *lm_snapshot_store_new(const LmWorld *world);
void lm_snapshot_store_free(LmSnapshotStore *store);

/* The bytes of snapshots to keep. */
void lm_snapshot_store_set_limit(LmSnapshotStore *store, gsize bytes);
/* Equal keys share one index. */
LmIndex lm_snapshot_store_add(LmSnapshotStore *store, GBytes *key, LmLayOutFunc lay_out);
/* Whatever the limit, it lasts until three others have been asked for. */
const LmSnapshot *lm_snapshot_store_get(LmSnapshotStore *store, LmIndex index);
