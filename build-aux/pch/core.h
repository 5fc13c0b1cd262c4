/* Precompiled for core/ with -Dpch=true. */
#include <gio/gio.h>
