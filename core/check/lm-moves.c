#include "check/lm-moves.h"

#include "controls/lm-control.h"
#include "document/lm-engine.h"

#include <string.h>

/* A key or mouse button to press, without a pointer position. */
typedef struct {
    LmKey key;
    bool shift;
    bool repeats;
    double hold;
} KeyPress;

struct LmMoves {
    LmSim *sim;
    const LmRelevance *relevance;
    GArray *presses;
    GHashTable *by_text;
};

static void free_move(gpointer data)
{
    LmMove *move = data;

    g_free(move->text);
    g_free(move);
}

static void add_key_press(LmMoves *moves, KeyPress key_press)
{
    for (guint i = 0; i < moves->presses->len; i++) {
        const KeyPress *known = &g_array_index(moves->presses, KeyPress, i);

        if (known->key == key_press.key && known->shift == key_press.shift &&
            known->repeats == key_press.repeats && known->hold == key_press.hold)
            return;
    }
    g_array_append_val(moves->presses, key_press);
}

static void add_named_keys(LmMoves *moves, const LmDocument *document)
{
    for (LmIndex i = 0; i < document->n_actions; i++) {
        const LmActionDecl *action = &document->actions[i];

        for (guint k = 0; k < action->n_keys; k++) {
            add_key_press(moves, (KeyPress){action->keys[k]});
            add_key_press(moves, (KeyPress){action->keys[k],
                                            .hold = lm_action_key_times(action, action->keys[k]).hold});
        }
    }
    for (LmIndex i = 0; i < document->n_bindings; i++) {
        const LmActionDecl *action = &document->actions[document->bindings[i].action];

        for (guint k = 0; k < action->n_keys && document->bindings[i].event == LM_REPEAT; k++)
            add_key_press(moves, (KeyPress){action->keys[k], .repeats = true});
    }
    for (guint i = 0; i < moves->relevance->handlers->len; i++) {
        const LmHandlerDecl *handler = g_ptr_array_index(moves->relevance->handlers, i);

        if (handler->key != LM_KEY_NONE || handler->event == LM_EVENT_WHEEL)
            add_key_press(moves, (KeyPress){handler->key});
    }
}

/* An Unreal button that requires a hold needs one of each key that clicks it (W37, W38). */
static void add_button_holds(LmMoves *moves, const LmDocument *document, const LmElementDecl *button)
{
    static const LmKey clicking[] = {LM_KEY_LEFT_MOUSE, LM_KEY_ENTER, LM_KEY_PAD_ACCEPT};
    const LmActionDecl *action = button->action == LM_NONE ? NULL : &document->actions[button->action];

    for (guint i = 0; i < G_N_ELEMENTS(clicking) + (action ? action->n_keys : 0); i++) {
        LmKey key = i < G_N_ELEMENTS(clicking) ? clicking[i] : action->keys[i - G_N_ELEMENTS(clicking)];
        double hold = lm_button_hold(button->settings, lm_key_info(key)->method);

        if (hold > 0)
            add_key_press(moves, (KeyPress){key, .hold = hold});
    }
}

static void add_control_keys(LmMoves *moves, const LmDocument *document)
{
    for (LmIndex i = 0; i < document->n_elements; i++) {
        const LmControlClass *control = lm_control_class(document, document->elements[i].tag);

        if (document->elements[i].tag == LM_TAG_BUTTON && document->engine == LM_ENGINE_UNREAL)
            add_button_holds(moves, document, &document->elements[i]);
        for (const char *const *key = control ? control->keys : NULL; key && *key; key++)
            add_key_press(moves, (KeyPress){lm_key_find(*key)});
    }
}

/* Under Unity, W, A, S, D and the left stick move too. Only a handler or a game binding can tell them from
 * the arrows and the D-pad. */
static void add_other_move_keys(LmMoves *moves, const LmDocument *document)
{
    if (moves->relevance->handlers->len == 0 && document->n_bindings == 0)
        return;
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++)
        if (lm_engine_navigation(document, key, 0).type == LM_EVENT_NAVIGATION_MOVE)
            add_key_press(moves, (KeyPress){key});
}

LmMoves *lm_moves_new(LmSim *sim, const LmRelevance *relevance)
{
    static const LmKey standard[] = {
        LM_KEY_LEFT_MOUSE, LM_KEY_DOWN,     LM_KEY_UP,        LM_KEY_LEFT,       LM_KEY_RIGHT,
        LM_KEY_TAB,        LM_KEY_ENTER,    LM_KEY_SPACE,     LM_KEY_ESCAPE,     LM_KEY_PAD_DOWN,
        LM_KEY_PAD_UP,     LM_KEY_PAD_LEFT, LM_KEY_PAD_RIGHT, LM_KEY_PAD_ACCEPT, LM_KEY_PAD_CANCEL,
    };
    LmMoves *moves = g_new0(LmMoves, 1);

    moves->sim = sim;
    moves->relevance = relevance;
    moves->presses = g_array_new(FALSE, FALSE, sizeof(KeyPress));
    moves->by_text = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_move);
    add_named_keys(moves, lm_sim_world(sim)->document);
    for (gsize i = 0; i < G_N_ELEMENTS(standard); i++)
        add_key_press(moves, (KeyPress){standard[i]});
    add_key_press(moves, (KeyPress){LM_KEY_TAB, .shift = true});
    add_control_keys(moves, lm_sim_world(sim)->document);
    add_other_move_keys(moves, lm_sim_world(sim)->document);
    return moves;
}

void lm_moves_free(LmMoves *moves)
{
    g_array_unref(moves->presses);
    g_hash_table_unref(moves->by_text);
    g_free(moves);
}

static void append_number(GString *text, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append_printf(text, " %s", g_ascii_formatd(digits, sizeof digits, "%.9g", number));
}

static void append_point(GString *text, const LmWorld *world, const LmClickTarget *target)
{
    if (target->at_centre) {
        g_autofree char *word = lm_command_quote(lm_element_id(world, target->element));

        g_string_append_printf(text, " %s", word);
    } else {
        append_number(text, target->x);
        append_number(text, target->y);
    }
    g_string_append_c(text, '\n');
}

static char *spell(const LmWorld *world, const KeyPress *key_press, const LmClickTarget *target)
{
    GString *text = g_string_new(NULL);
    const char *key = lm_key_info(key_press->key)->name;
    bool clicks =
        target && key_press->key == LM_KEY_LEFT_MOUSE && !key_press->repeats && key_press->hold == 0;

    if (target) {
        g_string_append(text, clicks ? "click" : "move");
        append_point(text, world, target);
    }
    if (key_press->key == LM_KEY_NONE) {
        g_string_append(text, "wheel 1\n");
    } else if (key_press->repeats) {
        g_string_append_printf(text, "down %s\nrepeat %s\nup %s\n", key, key, key);
    } else if (key_press->hold > 0) {
        g_string_append_printf(text, "hold %s", key);
        append_number(text, MAX(key_press->hold, 1.0 / LM_FRAMES_PER_SECOND));
        g_string_append_c(text, '\n');
    } else if (!clicks) {
        g_string_append_printf(text, "press %s%s\n", key_press->shift ? "Shift+" : "", key);
    }
    return g_string_free(text, FALSE);
}

/* `target` is NULL for a key, or for a mouse button that is pressed wherever the pointer is. */
static LmMove *intern(LmMoves *moves, const KeyPress *key_press, const LmClickTarget *target)
{
    g_autofree char *text = spell(lm_sim_world(moves->sim), key_press, target);
    LmMove *move = g_hash_table_lookup(moves->by_text, text);

    if (move)
        return move;

    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(moves->sim), "check", text, strlen(text), diagnostics);
    /* A scenario cannot spell this id, so click by coordinates. */
    if (!script && target && target->at_centre)
        return intern(moves, key_press, &(LmClickTarget){target->element, false, target->x, target->y});

    move = g_new0(LmMove, 1);
    move->text = g_steal_pointer(&text);
    move->script = script;
    move->key = key_press->key;
    move->target = target ? target->element : LM_NONE;
    move->is_hold = key_press->hold > 0;
    g_hash_table_insert(moves->by_text, move->text, move);
    return move;
}

GPtrArray *lm_moves_list(LmMoves *moves, LmInputMethod method, LmBudget *budget)
{
    const LmWorld *world = lm_sim_world(moves->sim);
    bool can_aim = method == LM_METHOD_MOUSE_KEYBOARD && !lm_global(world)->viewport_capture;
    g_autoptr(GArray) targets = can_aim ? lm_click_targets(world, moves->relevance, budget) : NULL;
    GPtrArray *list = g_ptr_array_new();

    for (guint i = 0; i < moves->presses->len; i++) {
        const KeyPress *key_press = &g_array_index(moves->presses, KeyPress, i);
        const LmKeyInfo *info = lm_key_info(key_press->key);

        if (info->method != method)
            continue;
        if (!targets || (key_press->key != LM_KEY_NONE && !info->is_pointer)) {
            g_ptr_array_add(list, intern(moves, key_press, NULL));
            continue;
        }
        for (guint t = 0; t < targets->len && lm_budget_allows(budget); t++)
            g_ptr_array_add(list, intern(moves, key_press, &g_array_index(targets, LmClickTarget, t)));
    }
    return list;
}

LmMove *lm_moves_click(LmMoves *moves, LmIndex element)
{
    LmClickTarget centre = {element, true};

    lm_rect_centre(lm_world_rect(lm_sim_world(moves->sim), element), &centre.x, &centre.y);
    return intern(moves, &(KeyPress){LM_KEY_LEFT_MOUSE}, &centre);
}

LmMove *lm_moves_for_binding(LmMoves *moves, const LmBindingDecl *binding, LmKey key)
{
    const LmActionDecl *action = &lm_sim_world(moves->sim)->document->actions[binding->action];
    double hold = binding->element == LM_NONE ? 0 : lm_action_key_times(action, key).hold;

    return intern(moves, &(KeyPress){key, .repeats = hold == 0 && binding->event == LM_REPEAT, .hold = hold},
                  NULL);
}
