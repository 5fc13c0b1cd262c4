#include "style/lm-name-list.h"

#include <string.h>

/* Moves `list` to its next name, and returns that name's length. */
static gsize find_name(const char **list)
{
    static const char spaces[] = " \t\r\n";
    if (!*list)
        return 0;
    *list += strspn(*list, spaces);
    return strcspn(*list, spaces);
}

bool lm_name_list_next(const char **list, GString *name)
{
    gsize length = find_name(list);
    if (length == 0)
        return false;
    g_string_append_len(name, *list, (gssize)length);
    *list += length;
    return true;
}

bool lm_name_list_contains(const char *list, const char *name)
{
    for (gsize length; (length = find_name(&list)) > 0; list += length)
        if (strncmp(list, name, length) == 0 && !name[length])
            return true;
    return false;
}

char *lm_name_list_change(const char *list, const char *name, bool present)
{
    GString *changed = g_string_new(NULL);
    g_autoptr(GString) each = g_string_new(NULL);
    while (lm_name_list_next(&list, g_string_truncate(each, 0)))
        if (!g_str_equal(each->str, name))
            g_string_append(g_string_append(changed, changed->len ? " " : ""), each->str);
    if (present)
        g_string_append(g_string_append(changed, changed->len ? " " : ""), name);
    return g_string_free(changed, FALSE);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void lm_name_list_sort(GString *list)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    const char *rest = list->str;
    for (gsize length; (length = find_name(&rest)) > 0; rest += length)
        g_ptr_array_add(names, g_strndup(rest, length));
    g_ptr_array_sort(names, compare_names);
    g_string_truncate(list, 0);
    for (guint i = 0; i < names->len; i++)
        if (i == 0 || !g_str_equal(names->pdata[i - 1], names->pdata[i]))
            g_string_append(g_string_append(list, i > 0 ? " " : ""), names->pdata[i]);
}
