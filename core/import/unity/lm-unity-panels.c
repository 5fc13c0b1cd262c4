/* With one panel, the tree's root is that panel's root. With several, the root stands for the screen, and
 * each panel is a child that is scaled to cover it. */
#include "import/unity/lm-unity-panels.h"

#include "document/lm-ui-documents.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const LmUnityPanel *settings; /* or NULL */
    GPtrArray *documents;         /* those with no parent, back to front */
    guint n_active;
} Panel;

typedef struct {
    LmUxmlExpander *expander;
    LmUnitySheets *sheets;
    const LmUnityScene *scene;
    LmScreen screen;
    const char *theme;
    GHashTable *children; /* LmUnityDocument -> a GPtrArray of those inside it */
} Composer;

static bool is_on_screen(const LmUnityPanel *settings)
{
    return !settings || (settings->is_overlay && settings->scale > 0);
}

static bool can_be_seen(const LmUnityDocument *document)
{
    return document->parent || (document->names_panel && is_on_screen(document->panel));
}

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_documents(gconstpointer a, gconstpointer b)
{
    return compare_numbers((*(LmUnityDocument *const *)a)->sort_order,
                           (*(LmUnityDocument *const *)b)->sort_order);
}

static double order_of(const Panel *panel)
{
    return panel->settings ? panel->settings->sort_order : 0;
}

static int compare_panels(gconstpointer a, gconstpointer b)
{
    return compare_numbers(order_of(*(Panel *const *)a), order_of(*(Panel *const *)b));
}

static void free_panel(gpointer panel)
{
    g_ptr_array_unref(((Panel *)panel)->documents);
    g_free(panel);
}

/* Back to front. A document that cannot be seen is kept, switched off, in the first panel. */
static GPtrArray *list_panels(const LmUnityScene *scene)
{
    GPtrArray *panels = g_ptr_array_new_with_free_func(free_panel);
    g_autoptr(GHashTable) by_settings = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) unseen = g_ptr_array_new();

    for (guint i = 0; i < scene->documents->len; i++) {
        LmUnityDocument *document = scene->documents->pdata[i];
        Panel *panel = g_hash_table_lookup(by_settings, document->panel);

        if (!can_be_seen(document))
            g_ptr_array_add(unseen, document);
        if (!can_be_seen(document) || document->parent)
            continue;
        if (!panel) {
            panel = g_memdup2(&(Panel){document->panel, g_ptr_array_new()}, sizeof *panel);
            g_hash_table_insert(by_settings, (gpointer)document->panel, panel);
            g_ptr_array_add(panels, panel);
        }
        g_ptr_array_add(panel->documents, document);
        panel->n_active += document->is_active;
    }
    if (panels->len == 0)
        g_ptr_array_add(panels, g_memdup2(&(Panel){NULL, g_ptr_array_new()}, sizeof(Panel)));
    g_ptr_array_extend(((Panel *)panels->pdata[0])->documents, unseen, NULL, NULL);
    for (guint i = 0; i < panels->len; i++)
        g_ptr_array_sort(((Panel *)panels->pdata[i])->documents, compare_documents);
    g_ptr_array_sort(panels, compare_panels);
    return panels;
}

const LmUnityPanel *lm_unity_main_panel(const LmUnityScene *scene)
{
    g_autoptr(GPtrArray) panels = list_panels(scene);
    const Panel *best = panels->pdata[0];

    for (guint i = 1; i < panels->len; i++)
        if (((const Panel *)panels->pdata[i])->n_active > best->n_active)
            best = panels->pdata[i];
    return best->settings;
}

/* Documents */

static void explain_unseen(const Composer *composer, const LmUnityDocument *document)
{
    const char *message = !document->names_panel ? _("“%s” has no Panel Settings, so Unity does not show it")
                          : document->panel->is_overlay
                              ? _("the panel of “%s” has a scale of 0 or less, so Unity does not show it")
                              : _("the panel of “%s” is in world space or on a texture, not on the screen, "
                                  "so it starts switched "
                                  "off; open its UXML file to try it");

    if (document->component->uxml)
        lm_diagnostics_add_caveat(composer->expander->diagnostics, LM_CAVEAT_NOT_KNOWN, document->place,
                                  message, document->component->object->name);
}

/* Unity orders these by when they were created, which no file states. */
static void note_ties(const Composer *composer, const GPtrArray *documents)
{
    const LmUnityDocument *behind = NULL;

    for (guint i = 0; i < documents->len; i++) {
        const LmUnityDocument *document = documents->pdata[i];

        if (!document->is_active || !document->component->uxml || !can_be_seen(document))
            continue;
        if (behind && behind->sort_order == document->sort_order) {
            lm_diagnostics_add_caveat(composer->expander->diagnostics, LM_CAVEAT_NOT_KNOWN, document->place,
                                      _("“%s” and “%s” have the same sort order, so where they overlap Unity "
                                        "may put either in front. "
                                        "Leafmost follows their order in the file"),
                                      behind->component->object->name, document->component->object->name);
            return;
        }
        behind = document;
    }
}

static bool add_documents(const Composer *composer, GPtrArray *documents);

static bool add_document(const Composer *composer, LmUnityDocument *document)
{
    LmUxmlExpander *expander = composer->expander;
    LmUnityComponent *component = document->component;
    const LmUxmlFile *file = component->uxml ? lm_uxml_linker_try(expander->linker, component->uxml) : NULL;
    g_autofree char *name = g_strconcat(component->object->name, "-container", NULL);
    LmUxmlElement root =
        lm_uxml_element_new(lm_unity_control_find(NULL), "TemplateContainer", document->place);

    if (!can_be_seen(document))
        explain_unseen(composer, document);
    root.id = root.name = name;
    root.classes = document->parent ? NULL : "unity-ui-document__root";
    root.ignores_pointer = true;
    root.is_collapsed = !document->is_active || !can_be_seen(document);
    component->root = lm_uxml_open_document(expander, file, root);
    if (!component->root || !add_documents(composer, g_hash_table_lookup(composer->children, document)))
        return false;
    lm_uxml_emitter_close(expander->emitter);
    return true;
}

static bool add_documents(const Composer *composer, GPtrArray *documents)
{
    if (!documents)
        return true;
    g_ptr_array_sort(documents, compare_documents);
    note_ties(composer, documents);
    for (guint i = 0; i < documents->len; i++)
        if (!add_document(composer, documents->pdata[i]))
            return false;
    return true;
}

static GHashTable *group_children(const LmUnityScene *scene)
{
    GHashTable *children = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < scene->documents->len; i++) {
        LmUnityDocument *document = scene->documents->pdata[i];

        if (!g_hash_table_contains(children, document->parent))
            g_hash_table_insert(children, (gpointer)document->parent, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(children, document->parent), document);
    }
    return children;
}

/* Panels */

static char *style_to_cover(LmRect own, LmRect screen)
{
    char width[G_ASCII_DTOSTR_BUF_SIZE], height[G_ASCII_DTOSTR_BUF_SIZE], scale[G_ASCII_DTOSTR_BUF_SIZE];

    return g_strdup_printf("position: absolute; width: %spx; height: %spx; scale: %s; transform-origin: 0 0",
                           g_ascii_formatd(width, sizeof width, "%.3f", own.width),
                           g_ascii_formatd(height, sizeof height, "%.3f", own.height),
                           g_ascii_formatd(scale, sizeof scale, "%.7f", screen.width / own.width));
}

/* `whole` is the root's rect, or NULL if this panel is the root. */
static bool add_panel(const Composer *composer, const Panel *panel, const LmRect *whole)
{
    LmUxmlEmitter *emitter = composer->expander->emitter;
    const LmUnityPanel *settings = panel->settings;
    LmPlace place = {composer->scene->file, 1, 1};
    LmUxmlElement root = lm_uxml_element_new(lm_unity_control_find(NULL), LM_PANEL_TYPE, place);
    g_autoptr(GString) themes = g_string_new(composer->theme);
    g_autofree char *name = g_filename_display_basename(settings ? settings->file : "Panel.asset");
    g_autofree char *style =
        whole ? style_to_cover(lm_unity_panel_rect(settings, composer->screen), *whole) : NULL;

    if (!composer->theme && settings && settings->theme)
        lm_unity_sheets_attach(composer->sheets, settings->theme, themes);
    *strrchr(name, '.') = '\0';
    root.id = root.name = whole ? name : NULL;
    root.classes = "unity-panel";
    root.sheets[0] = themes->str;
    root.style = style;
    root.ignores_pointer = true;
    if (!lm_uxml_emitter_open(emitter, &root))
        return false;
    if (!add_documents(composer, panel->documents))
        return false;
    lm_uxml_emitter_close(emitter);
    return true;
}

bool lm_unity_add_panels(LmUxmlExpander *expander, LmUnitySheets *sheets, const LmUnityScene *scene,
                         LmScreen screen, const char *theme)
{
    g_autoptr(GHashTable) children = group_children(scene);
    g_autoptr(GPtrArray) panels = list_panels(scene);
    Composer composer = {expander, sheets, scene, screen, theme, children};

    if (panels->len == 1)
        return add_panel(&composer, panels->pdata[0], NULL);

    LmRect whole = lm_unity_panel_rect(lm_unity_main_panel(scene), screen);
    LmUxmlElement root =
        lm_uxml_element_new(lm_unity_control_find(NULL), "Screen", (LmPlace){scene->file, 1, 1});
    root.classes = "unity-panel";
    if (!lm_uxml_emitter_open(expander->emitter, &root))
        return false;
    for (guint i = 0; i < panels->len; i++)
        if (!add_panel(&composer, panels->pdata[i], &whole))
            return false;
    lm_uxml_emitter_close(expander->emitter);
    return true;
}
