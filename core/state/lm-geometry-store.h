/* Every layout that a world has had. Each is kept as a short key; the geometries of those that were used last
 * are kept too, and any other is laid out again when it is asked for. */
#pragma once

#include "state/lm-geometry.h"

typedef struct LmWorld LmWorld;
typedef struct LmGeometryStore LmGeometryStore;

/* It must give the same geometry for the same key, whatever the state. */
typedef LmGeometry *(*LmLayOutFunc)(const LmWorld *world, GBytes *key);

LmGeometryStore *lm_geometry_store_new(const LmWorld *world);
void lm_geometry_store_free(LmGeometryStore *store);

/* The bytes of geometries to keep. */
void lm_geometry_store_set_limit(LmGeometryStore *store, gsize bytes);
/* Equal keys share one index. */
LmIndex lm_geometry_store_add(LmGeometryStore *store, GBytes *key, LmLayOutFunc lay_out);
/* Whatever the limit, the geometry lasts until three others have been asked for. */
const LmGeometry *lm_geometry_store_get(LmGeometryStore *store, LmIndex index);
GBytes *lm_geometry_store_key(const LmGeometryStore *store, LmIndex index);
