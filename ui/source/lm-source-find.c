#include "ui/source/lm-source-find.h"

#include "ui/widgets/lm-widgets.h"

static void find(GtkEditable *entry, GtkTextView *view, bool skips_match, bool forward)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    const char *text = gtk_editable_get_text(entry);
    GtkTextIter from, to, start, end, first, last;

    gtk_text_buffer_get_selection_bounds(buffer, &from, &to);
    gtk_text_buffer_get_bounds(buffer, &first, &last);

    GtkTextSearchFlags flags = GTK_TEXT_SEARCH_CASE_INSENSITIVE;
    bool is_found =
        forward ? gtk_text_iter_forward_search(skips_match ? &to : &from, text, flags, &start, &end, NULL) ||
                      gtk_text_iter_forward_search(&first, text, flags, &start, &end, NULL)
                : gtk_text_iter_backward_search(&from, text, flags, &start, &end, NULL) ||
                      gtk_text_iter_backward_search(&last, text, flags, &start, &end, NULL);

    lm_set_css_class(GTK_WIDGET(entry), "error", *text && !is_found);
    if (*text && is_found) {
        gtk_text_buffer_select_range(buffer, &start, &end);
        gtk_text_view_scroll_to_mark(view, gtk_text_buffer_get_insert(buffer), 0.1, FALSE, 0, 0);
        gtk_widget_queue_resize(GTK_WIDGET(view));
    }
}

static void find_typed(GtkEditable *entry, GtkTextView *view)
{
    find(entry, view, false, true);
}

static void find_next(GtkEditable *entry, GtkTextView *view)
{
    find(entry, view, true, true);
}

static void find_previous(GtkEditable *entry, GtkTextView *view)
{
    find(entry, view, true, false);
}

void lm_source_find_attach(GtkEditable *entry, GtkTextView *view)
{
    g_signal_connect_object(entry, "search-changed", G_CALLBACK(find_typed), view, 0);
    g_signal_connect_object(entry, "activate", G_CALLBACK(find_next), view, 0);
    g_signal_connect_object(entry, "next-match", G_CALLBACK(find_next), view, 0);
    g_signal_connect_object(entry, "previous-match", G_CALLBACK(find_previous), view, 0);
}
