/* Precompiled for ui/ with -Dpch=true. */
#include <adwaita.h>
