#include "ui/widgets/lm-rows.h"

#include <glib/gi18n-lib.h>

char *lm_escape(const char *text)
{
    return text ? g_strdelimit(g_markup_escape_text(text, -1), "\r\n\t", ' ') : NULL;
}

GArray *lm_rows_new(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(LmRowData));

    g_array_set_clear_func(rows, (GDestroyNotify)lm_row_data_clear);
    return rows;
}

LmRowData *lm_rows_add(GArray *rows, const char *title, const char *detail)
{
    LmRowData row = LM_ROW_DATA_INIT;

    row.title = lm_escape(title);
    row.detail = lm_escape(detail);
    g_array_append_val(rows, row);
    return &g_array_index(rows, LmRowData, rows->len - 1);
}

void lm_rows_add_heading(GArray *rows, const char *title)
{
    lm_rows_add(rows, title, NULL)->is_heading = true;
}

LmRowData *lm_rows_add_fact(GArray *rows, LmSim *sim, const char *title, LmFact fact, LmIndex element)
{
    g_autofree char *value = lm_fact_read(sim, fact, element);
    LmRowData *row = lm_rows_add(rows, title, value);

    lm_row_data_ask(row, LM_ABOUT_FACT, fact, element);
    return row;
}

/* The row's value as plain text. */
static char *value_of(const LmRowData *row)
{
    const char *badge = row->badges[0].text ? row->badges[0].text : row->badges[1].text;
    char *value = NULL;

    if (badge || !row->detail || !pango_parse_markup(row->detail, -1, 0, NULL, &value, NULL, NULL))
        return g_strdup(badge ? badge : "");
    return value;
}

GArray *lm_rows_make_marked(LmSession *session, LmRowsFunc make)
{
    LmWorld *world = lm_session_get_world(session);
    g_autoptr(GHashTable) former_values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);

    lm_history_seek(world, lm_session_get_baseline(session));
    g_autoptr(GArray) former = make(session);
    lm_history_seek(world, lm_session_get_cursor(session));
    GArray *rows = make(session);

    for (guint i = 0; i < former->len; i++) {
        const LmRowData *row = &g_array_index(former, LmRowData, i);
        if (row->title)
            g_hash_table_insert(former_values, row->title, value_of(row));
    }
    for (guint i = 0; i < rows->len; i++) {
        LmRowData *row = &g_array_index(rows, LmRowData, i);
        g_autofree char *value = value_of(row);
        const char *before = row->title ? g_hash_table_lookup(former_values, row->title) : NULL;

        row->is_changed = !row->is_heading && (*value || before) && g_strcmp0(before, value) != 0;
        if (row->is_changed && before && *before && !row->tooltip)
            row->tooltip = g_strdup_printf(_("Now: %s\nBefore: %s"), value, before);
    }
    return rows;
}
