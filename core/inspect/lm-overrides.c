#include "inspect/lm-overrides.h"

#include <glib/gi18n-lib.h>

#include "inspect/lm-element-title.h"
#include "language/lm-words.h"
#include "state/lm-element-style.h"
#include "style/lm-inline-style.h"

static const char *const settings[] = {"visibility", "enabled", "focusable", "text", "force", "style", NULL};

/* A list of several declarations is one change, named by its whole text. */
static void read_declaration(const char *text, LmOverride *override)
{
    g_auto(GStrv) declarations = g_strsplit(text, ";", 2);
    const char *colon = declarations[0] ? strchr(declarations[0], ':') : NULL;
    bool is_single = colon && (!declarations[1] || !*g_strstrip(declarations[1]));

    override->kind = LM_OVERRIDE_STYLE;
    override->name =
        g_strstrip(is_single ? g_ascii_strdown(declarations[0], colon - declarations[0]) : g_strdup(text));
    override->value = g_strstrip(g_strdup(is_single ? colon + 1 : ""));
}

static GStrv split_words(const char *text)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    LmWords words;

    lm_words_init(&words, text, strlen(text), true);
    while (lm_words_next(&words))
        g_strv_builder_add(builder, words.word->str);
    lm_words_clear(&words);
    return g_strv_builder_end(builder);
}

/* False if the command is no change. */
static bool read_override(const LmSim *sim, const LmCommand *command, LmOverride *override)
{
    const char *verb = lm_command_name(command->kind);
    bool is_class = g_str_equal(verb, "add-class") || g_str_equal(verb, "remove-class");
    g_auto(GStrv) words = is_class || command->kind == LM_COMMAND_SET ? split_words(command->text) : NULL;
    LmIndex setting =
        words && !is_class && g_strv_length(words) == 4 ? lm_value_find(settings, words[2]) : LM_NONE;
    bool is_visibility = command->kind == LM_COMMAND_SET && command->option == LM_SET_VISIBILITY;

    if (!words || (!is_class && !is_visibility && setting == LM_NONE))
        return false;
    override->element = lm_world_resolve(lm_sim_world(sim), command->element, LM_NONE);
    if (is_class) {
        override->kind = LM_OVERRIDE_CLASS;
        override->name = g_strdup(words[2] + (words[2][0] == '.'));
        override->value = g_strdup(g_str_equal(verb, "add-class") ? "true" : "false");
    } else if (is_visibility) {
        *override = (LmOverride){LM_OVERRIDE_SETTING, override->element, g_strdup("visibility"),
                                 g_strdup(lm_visibility_names[command->number])};
    } else if (g_str_equal(settings[setting], "style")) {
        read_declaration(words[3], override);
    } else {
        override->kind = LM_OVERRIDE_SETTING;
        override->name = g_strdup(settings[setting]);
        override->value =
            g_str_equal(settings[setting], "text") ? g_strdup(words[3]) : g_ascii_strdown(words[3], -1);
    }
    return true;
}

static void clear_override(gpointer data)
{
    g_free((char *)((LmOverride *)data)->name);
    g_free((char *)((LmOverride *)data)->value);
}

GArray *lm_overrides_list(const LmSim *sim)
{
    GArray *overrides = g_array_new(FALSE, FALSE, sizeof(LmOverride));
    LmOverride override;

    g_array_set_clear_func(overrides, clear_override);
    while (overrides->len + 1 < lm_sim_count_inputs(sim) &&
           read_override(sim, lm_sim_input(sim, overrides->len + 1)->command, &override))
        g_array_append_val(overrides, override);
    return overrides;
}

guint lm_overrides_count(const LmSim *sim)
{
    g_autoptr(GArray) overrides = lm_overrides_list(sim);

    return overrides->len;
}

static const LmOverride *find_in(const LmOverride *overrides, guint count, const LmOverride *like)
{
    for (guint i = count; i-- > 0;) {
        if (overrides[i].element == like->element && overrides[i].kind == like->kind &&
            g_str_equal(overrides[i].name, like->name))
            return &overrides[i];
    }
    return NULL;
}

const LmOverride *lm_overrides_find(const GArray *overrides, LmOverrideKind kind, LmIndex element,
                                    const char *name)
{
    return find_in((const LmOverride *)(gpointer)overrides->data, overrides->len,
                   &(LmOverride){kind, element, name});
}

LmIndex lm_overrides_seek_before(LmSim *sim)
{
    LmWorld *world = lm_sim_world(sim);
    LmIndex position = world->history.position, loaded = lm_sim_input(sim, 0)->end_step - 1;

    if (!lm_history_has(world, loaded))
        return LM_NONE;
    lm_history_seek(world, loaded);
    return position;
}

/* What the override's subject is at the cursor, spelled as its value is. NULL where that cannot be told. */
static const char *read_value(const LmWorld *world, const LmOverride *override)
{
    const LmElementState *state = lm_element_state(world, override->element);

    if (override->kind == LM_OVERRIDE_CLASS)
        return lm_element_has_class(world, override->element, override->name) ? "true" : "false";
    if (override->kind == LM_OVERRIDE_STYLE && g_str_equal(override->name, "display"))
        return state->visibility == LM_COLLAPSED ? "none" : "flex";
    if (override->kind == LM_OVERRIDE_STYLE)
        return NULL;
    if (g_str_equal(override->name, "visibility"))
        return lm_visibility_names[state->given_visibility];
    if (g_str_equal(override->name, "enabled"))
        return state->enabled ? "true" : "false";
    if (g_str_equal(override->name, "focusable"))
        return state->focusable ? "true" : "false";
    return NULL;
}

bool lm_override_is_undone(const LmSim *sim, const LmOverride *override)
{
    const LmWorld *world = lm_sim_world(sim);
    const char *value = read_value(world, override);

    return value && !g_str_equal(value, override->value) &&
           lm_sim_input_at(sim, world->history.position) > lm_overrides_count(sim);
}

static void append_command(GString *text, const LmWorld *world, const LmOverride *override)
{
    g_autofree char *id = lm_command_quote(lm_element_id(world, override->element));
    g_autofree char *declaration = g_strconcat(override->name, ": ", override->value, NULL);
    g_autofree char *operand = lm_command_quote(override->kind == LM_OVERRIDE_CLASS   ? override->name
                                                : override->kind == LM_OVERRIDE_STYLE ? declaration
                                                                                      : override->value);

    if (override->kind == LM_OVERRIDE_CLASS)
        g_string_append_printf(text, "%s %s %s\n",
                               g_str_equal(override->value, "true") ? "add-class" : "remove-class", id,
                               operand);
    else
        g_string_append_printf(text, "set %s %s %s\n", id,
                               override->kind == LM_OVERRIDE_STYLE ? "style" : override->name, operand);
}

char *lm_overrides_rewrite(LmSim *sim, const LmOverride *edits, guint n_edits)
{
    LmWorld *world = lm_sim_world(sim);
    g_autoptr(GArray) overrides = lm_overrides_list(sim);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < overrides->len; i++) {
        if (!find_in(edits, n_edits, &g_array_index(overrides, LmOverride, i)))
            g_string_append_printf(text, "%s\n", lm_sim_input(sim, i + 1)->command->text);
    }

    LmIndex position = lm_overrides_seek_before(sim);
    for (const LmOverride *edit = edits; edit < edits + n_edits; edit++) {
        bool restores = position != LM_NONE &&
                        lm_overrides_find(overrides, edit->kind, edit->element, edit->name) &&
                        g_strcmp0(read_value(world, edit), edit->value) == 0;

        if (edit->value && !restores)
            append_command(text, world, edit);
    }
    if (position != LM_NONE)
        lm_history_seek(world, position);
    for (guint input = overrides->len + 1; input < lm_sim_count_inputs(sim); input++)
        g_string_append_printf(text, "%s\n", lm_sim_input(sim, input)->command->text);
    return g_string_free(text, FALSE);
}

bool lm_element_can_change(const LmWorld *world, LmIndex element)
{
    return element != LM_NONE && lm_element(world, element)->tag != LM_TAG_BAR_BUTTON;
}

typedef struct {
    GArray *edits;
    LmIndex element;
    LmDiagnostics *diagnostics;
} StyleReader;

static void read_typed_declaration(const char *name, const char *value, gpointer data)
{
    StyleReader *reader = data;
    LmOverride edit = {LM_OVERRIDE_STYLE, reader->element, g_ascii_strdown(name, -1),
                       value && *value ? g_strdup(value) : NULL};
    LmPropertyKind kind = lm_style_property_kind(edit.name);
    LmStyle style;

    lm_style_init(&style);
    if (!value)
        lm_diagnostics_add(reader->diagnostics, LM_SEVERITY_ERROR, (LmPlace){0}, "%s",
                           _("Write a property, a colon and a value."));
    else if (edit.value && (kind == LM_PROPERTY_UNKNOWN || !strstr(value, "var(")))
        lm_style_apply(&style, edit.name, value, (LmPlace){0}, LM_SEVERITY_ERROR, reader->diagnostics);
    g_array_append_val(reader->edits, edit);
}

GArray *lm_overrides_read_style(LmIndex element, const char *declarations, char **error)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    StyleReader reader = {g_array_new(FALSE, FALSE, sizeof(LmOverride)), element, diagnostics};
    g_autofree char *line = g_strdelimit(g_strdup(declarations), "\r\n", ' ');

    g_array_set_clear_func(reader.edits, clear_override);
    lm_inline_style_foreach(line, read_typed_declaration, &reader);
    *error =
        lm_diagnostics_count(diagnostics) > 0 ? g_strdup(lm_diagnostics_get(diagnostics, 0)->message) : NULL;
    return reader.edits;
}

static char *spell(const LmOverride *override)
{
    return g_strconcat(override->name, *override->value ? ": " : "", override->value, NULL);
}

char *lm_override_describe(const LmOverride *override)
{
    static const char *const phrases[][3] = {
        {"display", "none", N_("hidden")},
        {"display", "flex", N_("shown")},
        {"visibility", "visible", N_("shown, and takes clicks")},
        {"visibility", "self-hit-test-invisible", N_("lets clicks through")},
        {"visibility", "collapsed", N_("hidden")},
        {"enabled", "true", N_("enabled")},
        {"enabled", "false", N_("disabled")},
        {"focusable", "true", N_("takes focus")},
        {"focusable", "false", N_("does not take focus")},
    };

    if (override->kind == LM_OVERRIDE_CLASS)
        return g_strdup_printf(g_str_equal(override->value, "true") ? _("has .%s") : _("without .%s"),
                               override->name);
    for (gsize i = 0; i < G_N_ELEMENTS(phrases); i++) {
        if ((override->kind == LM_OVERRIDE_SETTING || g_str_equal(override->name, "display")) &&
            g_str_equal(phrases[i][0], override->name) && g_str_equal(phrases[i][1], override->value))
            return g_strdup(_(phrases[i][2]));
    }
    if (g_str_equal(override->name, "force"))
        return g_strdup_printf(_("forced to %s"), override->value);
    return spell(override);
}

char *lm_overrides_write_rules(const LmSim *sim)
{
    g_autoptr(GArray) overrides = lm_overrides_list(sim);
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    GString *text = g_string_new(NULL);

    for (guint first = 0; first < overrides->len; first++) {
        LmIndex element = g_array_index(overrides, LmOverride, first).element;
        g_autoptr(GString) body = g_string_new(NULL);

        if (!g_hash_table_add(written, GINT_TO_POINTER(element)))
            continue;
        for (guint i = first; i < overrides->len; i++) {
            const LmOverride *override = &g_array_index(overrides, LmOverride, i);
            g_autofree char *declaration =
                override->element == element && override->kind == LM_OVERRIDE_STYLE ? spell(override) : NULL;

            if (declaration)
                g_string_append_printf(body, "    %s;\n", declaration);
        }

        g_autofree char *selector = lm_element_selector(lm_sim_world(sim), element);
        if (body->len > 0)
            g_string_append_printf(text, "%s%s {\n%s}\n", text->len > 0 ? "\n" : "", selector, body->str);
    }
    return g_string_free(text, FALSE);
}
