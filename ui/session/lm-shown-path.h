/* The route that the path pane, the queue pane and the canvas all show. */
#pragma once

#include "trace/lm-path.h"
#include "ui/session/lm-session.h"

/* The one that the user chose, else that of the cursor. May be LM_NONE. */
static inline LmIndex lm_shown_route(LmSession *session)
{
    LmIndex chosen = lm_session_get_shown_route(session);
    return chosen != LM_NONE ? chosen
                             : lm_route_at(lm_session_get_sim(session), lm_session_get_cursor(session));
}

/* NULL where there is no route. */
static inline LmPath *lm_shown_path_new(LmSession *session)
{
    LmIndex route = lm_shown_route(session);
    return route == LM_NONE ? NULL : lm_path_new(lm_session_get_world(session), route);
}
