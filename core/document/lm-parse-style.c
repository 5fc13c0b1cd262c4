/* The operands of the commands that change an element's classes, style, text and pseudo-states. */
#include "document/lm-parser.h"
#include "style/lm-inline-style.h"
#include "style/lm-name-list.h"

#include <glib/gi18n-lib.h>

/* The dot of a selector may be typed too. */
bool lm_read_class(LmCommandReader *reader, const char *word, LmPlace place)
{
    const char *name = word + (*word == '.');
    reader->command.string = lm_arena_strdup(reader->parser->arena, name);
    if (*name == ':')
        lm_diagnostics_add(
            reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
            _("\"%s\" is a pseudo-state, not a class; force one with: set ELEMENT force STATE"), word);
    else if (!*name || strpbrk(name, " \t\r\n"))
        lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
                           _("\"%s\" is not the name of one class"), word);
    else
        return true;
    return false;
}

static bool parse_states(LmCommandReader *reader, LmPlace place)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *rest = reader->command.string; lm_name_list_next(&rest, g_string_truncate(name, 0));) {
        gint32 index = 0;
        if (!lm_parse_word(reader->parser, name->str + (*name->str == ':'), place,
                           lm_settable_words(LM_SET_FORCE), &index))
            return false;
        reader->command.number |= 1 << index & LM_ALL_PSEUDO_STATES;
    }
    return true;
}

static bool check_shows_text(LmCommandReader *reader, LmPlace place)
{
    const LmElementDecl *element = &reader->parser->names.document->elements[reader->command.element.decl];
    if (lm_tags[element->tag].flags & LM_HAS_TEXT)
        return true;
    lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("\"%s\" is a <%s>, which has no text of its own"), element->id,
                       lm_tag_name(element->tag));
    return false;
}

/* Words that are not in quotes are joined by one space. */
bool lm_read_style_setting(LmCommandReader *reader, const char *word, LmPlace place)
{
    g_autoptr(GString) value = g_string_new(word);
    while (lm_words_more(&reader->words))
        g_string_append(g_string_append_c(value, ' '), lm_words_next(&reader->words));
    g_autofree char *valid = g_utf8_make_valid(value->str, -1);
    reader->command.string = lm_arena_strdup(reader->parser->arena, valid);

    if (reader->command.option == LM_SET_STYLE)
        return lm_inline_style_check_changes(valid, place, reader->parser->diagnostics);
    return reader->command.option == LM_SET_TEXT ? check_shows_text(reader, place)
                                                 : parse_states(reader, place);
}
