/* Works out which keys the mapping contexts give to which actions. */
#include "document/lm-builder-private.h"

#include <glib/gi18n-lib.h>

/* `mapping` is a <mapping>, or stands for a <binding> in a context. */
static void add_keys(LmBuilder *builder, GArray *key_mappings, LmMappingDecl mapping)
{
    LmActionDecl *action = (LmActionDecl *)&builder->document->actions[mapping.action];
    const LmKey *keys = mapping.n_keys > 0 ? mapping.keys : action->keys;
    guint n_keys = mapping.n_keys > 0 ? mapping.n_keys : action->n_keys;

    action->is_mapped = true;
    for (guint i = 0; i < n_keys; i++)
        g_array_append_vals(key_mappings,
                            &(LmKeyMapping){mapping.context, mapping.action, keys[i], mapping.place}, 1);
    if (n_keys == 0)
        lm_diagnostics_add(builder->parser.diagnostics, LM_SEVERITY_WARNING, mapping.place,
                           _("this maps no key to \"%s\"; give keys to the action, or to a <mapping>"),
                           action->name);
}

static int compare_mappings(gconstpointer first, gconstpointer second)
{
    const LmKeyMapping *a = first;
    const LmKeyMapping *b = second;

    if (a->context != b->context)
        return a->context - b->context;
    return a->action - b->action;
}

/* A <mapping> and a <binding>, or two bindings, may map the same key. The array is sorted. */
static void drop_repeats(GArray *key_mappings)
{
    g_autofree LmIndex *last_of_key = g_new0(LmIndex, lm_key_count());
    LmKeyMapping *all = (LmKeyMapping *)key_mappings->data;
    LmIndex n_kept = 0;

    for (guint i = 0; i < key_mappings->len; i++) {
        LmIndex *last = &last_of_key[all[i].key]; /* counting from 1 */

        if (*last > 0 && compare_mappings(&all[*last - 1], &all[i]) == 0)
            continue;
        all[n_kept++] = all[i];
        *last = n_kept;
    }
    g_array_set_size(key_mappings, n_kept);
}

static void give_key(LmArena *arena, LmActionDecl *action, LmKey key)
{
    for (guint i = 0; i < action->n_keys; i++)
        if (action->keys[i] == key)
            return;

    GArray *keys = g_array_sized_new(FALSE, FALSE, sizeof(LmKey), action->n_keys + 1);
    g_array_append_vals(keys, action->keys, action->n_keys);
    g_array_append_val(keys, key);
    action->keys = lm_arena_adopt(arena, keys);
    action->n_keys++;
    action->n_mapped_keys++;
}

/* A binding to an input action ignores its triggers (W54). */
static void drop_hold(LmBuilder *builder, LmActionDecl *action)
{
    if (!action->is_mapped || action->hold <= 0)
        return;
    lm_diagnostics_add(
        builder->parser.diagnostics, LM_SEVERITY_WARNING, action->place,
        _("\"hold\" does nothing here: a context maps \"%s\", and Unreal never holds a binding to "
          "such an action"),
        action->name);
    action->hold = 0;
}

void lm_builder_link_contexts(LmBuilder *builder)
{
    LmDocument *document = builder->document;
    LmActionDecl *actions = (LmActionDecl *)document->actions;
    GArray *key_mappings = g_array_new(FALSE, FALSE, sizeof(LmKeyMapping));

    for (LmIndex i = 0; i < document->n_mappings; i++)
        add_keys(builder, key_mappings, document->mappings[i]);
    for (LmIndex i = document->first_game_binding; i < document->n_bindings; i++) {
        const LmBindingDecl *binding = &document->bindings[i];

        if (binding->context != LM_NONE &&
            (actions[binding->action].n_keys > 0 || !actions[binding->action].is_mapped))
            add_keys(builder, key_mappings,
                     (LmMappingDecl){binding->context, binding->action, .place = binding->place});
    }
    g_array_sort(key_mappings, compare_mappings);
    drop_repeats(key_mappings);
    document->n_key_mappings = (LmIndex)key_mappings->len;
    document->key_mappings = lm_arena_adopt(builder->parser.arena, key_mappings);
    for (LmIndex i = 0; i < document->n_key_mappings; i++)
        give_key(builder->parser.arena, &actions[document->key_mappings[i].action],
                 document->key_mappings[i].key);
    for (LmIndex i = 0; i < document->n_actions; i++)
        drop_hold(builder, &actions[i]);
}
