#include "ui/widgets/lm-rows.h"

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

static char *look_of(const LmRowData *row)
{
    return g_strdup_printf("%s\n%s\n%s\n%d", row->title, row->detail ? row->detail : "",
                           row->badges[0].text ? row->badges[0].text : "", row->dot);
}

GArray *lm_rows_make_marked(LmSession *session, LmRowsFunc make)
{
    LmWorld *world = lm_session_get_world(session);
    g_autoptr(GHashTable) looks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    lm_history_seek(world, lm_session_get_baseline(session));
    g_autoptr(GArray) former = make(session);
    lm_history_seek(world, lm_session_get_cursor(session));
    GArray *rows = make(session);

    for (guint i = 0; i < former->len; i++)
        g_hash_table_add(looks, look_of(&g_array_index(former, LmRowData, i)));
    for (guint i = 0; i < rows->len; i++) {
        LmRowData *row = &g_array_index(rows, LmRowData, i);
        g_autofree char *look = look_of(row);
        row->is_changed = !row->is_heading && !g_hash_table_contains(looks, look);
    }
    return rows;
}
