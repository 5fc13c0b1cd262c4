/* The operands of commands, except those of queries. */
#include "document/lm-control-ranges.h"
#include "document/lm-defaults.h"
#include "document/lm-parser.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    MAX_COORDINATE = 10000000,
    MAX_NOTCHES = 1000000,
    MAX_TYPED_CHARACTERS = 10000,
};

static bool require_unreal(LmCommandReader *reader, const char *word, LmPlace place)
{
    if (reader->parser->names.document->engine == LM_ENGINE_UNREAL)
        return true;
    lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("\"%s\" needs a layout with <settings engine=\"unreal\"/>"), word);
    return false;
}

static bool read_key(LmCommandReader *reader, const char *word, LmPlace place)
{
    LmModifiers modifiers = 0;
    const char *bare = lm_modifiers_skip(word, &modifiers);
    reader->command.modifiers = modifiers;
    return lm_parse_key(reader->parser, bare, place, &reader->command.key);
}

/* Time is counted in whole frames (P1). */
static bool read_seconds(LmCommandReader *reader, const char *word, LmPlace place)
{
    double seconds = 0;
    if (!lm_parse_number(reader->parser, word, place, 0, LM_MAX_SECONDS, &seconds))
        return false;
    gint32 least = reader->command.kind == LM_COMMAND_HOLD && seconds > 0;
    reader->command.number = MAX((gint32)lround(seconds * LM_FRAMES_PER_SECOND), least);
    return true;
}

static bool read_coordinate(LmCommandReader *reader, const char *word, float *coordinate)
{
    double number = 0;
    bool fine = lm_parse_number(reader->parser, word, lm_reader_word_place(reader), -MAX_COORDINATE,
                                MAX_COORDINATE, &number);
    *coordinate = (float)number;
    return fine;
}

static bool read_point(LmCommandReader *reader, const char *word, LmPlace place, LmPointOperand *point)
{
    bool starts_as_number = !reader->words.is_quoted && word[0] && strchr("0123456789+-.", word[0]);
    if (starts_as_number && lm_words_more(&reader->words))
        return read_coordinate(reader, word, &point->x) &&
               read_coordinate(reader, lm_words_next(&reader->words), &point->y);
    if (starts_as_number && !lm_names_find_element(&reader->parser->names, word, &point->element)) {
        lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
                           _("\"%s\" is neither an element nor a point; write X and Y with a space between"),
                           word);
        return false;
    }
    return lm_parse_element(reader->parser, word, place, LM_NEED_ELEMENT, &point->element);
}

static bool read_first_point(LmCommandReader *reader, const char *word, LmPlace place)
{
    LmPointOperand point = {LM_NO_REF};
    bool fine = read_point(reader, word, place, &point);
    reader->command.element = point.element;
    reader->command.x = point.x;
    reader->command.y = point.y;
    return fine;
}

static bool read_destination(LmCommandReader *reader, const char *word, LmPlace place)
{
    LmPointOperand *point = lm_arena_copy(reader->parser->arena, &(LmPointOperand){LM_NO_REF}, sizeof *point);
    reader->command.destination = point;
    return read_point(reader, word, place, point);
}

static bool read_axes(LmCommandReader *reader, const char *word, LmPlace place)
{
    double x = 0, y = 0;
    if (!lm_parse_number(reader->parser, word, place, -1, 1, &x))
        return false;
    word = lm_reader_word(reader);
    if (!word || !lm_parse_number(reader->parser, word, lm_reader_word_place(reader), -1, 1, &y))
        return false;
    reader->command.x = (float)x;
    reader->command.y = (float)y;
    return require_unreal(reader, reader->info->name, reader->command.place);
}

/* Words that are not in quotes are joined by one space. */
static bool read_text(LmCommandReader *reader, const char *word, LmPlace place)
{
    g_autoptr(GString) text = g_string_new(word);
    while (lm_words_more(&reader->words))
        g_string_append(g_string_append_c(text, ' '), lm_words_next(&reader->words));
    reader->command.string = lm_arena_strdup(reader->parser->arena, text->str);
    if (g_utf8_validate(text->str, -1, NULL) && text->len > 0 &&
        g_utf8_strlen(text->str, -1) <= MAX_TYPED_CHARACTERS)
        return true;
    lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("the text must have between 1 and %d characters"), MAX_TYPED_CHARACTERS);
    return false;
}

static bool read_screen(LmCommandReader *reader, const char *word, LmPlace place, LmNeed need)
{
    LmRef screen = LM_NO_REF;
    if (!lm_parse_element(reader->parser, word, place, need, &screen))
        return false;
    reader->command.number = reader->parser->names.document->elements[screen.decl].screen;
    return true;
}

static bool read_binding(LmCommandReader *reader, const char *word, LmPlace place)
{
    gint32 instance = 0;
    const LmNamedBinding *binding = lm_names_find_binding(&reader->parser->names, word, &instance);
    if (!binding)
        return lm_parser_reject(reader->parser, place, (LmChoices){LM_NAMES_HANDLERS | LM_NAMES_BINDING_IDS},
                                _("unknown handler or binding \"%s\""), word);
    reader->command.binding = binding;
    reader->command.element = (LmRef){binding->element, instance, LM_NONE};
    return true;
}

/* The place of `page` among the pages of a switcher or of Unity's tabs, or among the buttons of Unreal's. */
static gint32 find_page_index(const LmDocument *document, LmIndex control, LmIndex page)
{
    const LmElementDecl *elements = document->elements;
    bool has_buttons = elements[control].tag == LM_TAG_TABS && document->engine == LM_ENGINE_UNREAL;
    gint32 index = 0;
    for (LmIndex i = control + 1; i < elements[control].end;) {
        bool counts = has_buttons ? elements[i].tag == LM_TAG_BUTTON : !elements[i].part;
        if (counts && i == page)
            return index;
        index += counts;
        i = counts ? elements[i].end : i + 1;
    }
    return LM_NONE;
}

/* Tabs take a page of any switcher too: which one they are linked to may not have been read yet. */
static bool read_page(LmCommandReader *reader, const char *word, LmPlace place)
{
    const LmDocument *document = reader->parser->names.document;
    const LmElementDecl *control = &document->elements[reader->command.element.decl];
    LmRef page = LM_NO_REF;
    if (!lm_parse_element(reader->parser, word, place, LM_NEED_ELEMENT, &page))
        return false;
    LmIndex parent = document->elements[page.decl].parent;
    bool is_linked =
        control->tag == LM_TAG_TABS && parent != LM_NONE && document->elements[parent].tag == LM_TAG_SWITCHER;
    reader->command.number = find_page_index(document, reader->command.element.decl, page.decl);
    if (reader->command.number == LM_NONE && is_linked)
        reader->command.number = find_page_index(document, parent, page.decl);
    if (reader->command.number == LM_NONE)
        lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
                           _("\"%s\" is not a page or tab of \"%s\""), word, control->id);
    return reader->command.number != LM_NONE;
}

static bool read_handler(LmCommandReader *reader, const char *word, LmPlace place)
{
    gint32 instance = 0;
    const LmNamedHandler *handler = lm_names_find_handler(&reader->parser->names, word, &instance);
    if (!handler)
        return read_binding(reader, word, place);
    reader->command.handler = handler->decl;
    reader->command.element = handler->element;
    if (instance)
        reader->command.element.instance = instance;
    return true;
}

static bool read_event(LmCommandReader *reader, const char *word, LmPlace place)
{
    gint32 event = LM_EVENT_NONE;
    bool fine = lm_parse_event(reader->parser, word, place, &event);
    reader->command.event = event;
    return fine;
}

static bool read_delivery(LmCommandReader *reader)
{
    LmCommand *command = &reader->command;
    const char *word = lm_words_next(&reader->words);
    if (word && lm_names_find_element(&reader->parser->names, word, &command->element)) {
        word = lm_words_next(&reader->words);
    } else if (word) {
        command->element = LM_NO_REF;
        if (lm_value_find(lm_send_mode_names, word) == LM_NONE)
            return lm_parser_reject(reader->parser, lm_reader_word_place(reader),
                                    (LmChoices){LM_NAMES_ELEMENTS, .words = lm_send_mode_names},
                                    _("unknown element \"%s\""), word);
    }
    if (!word)
        return true;

    gint32 mode = 0;
    if (!lm_parse_word(reader->parser, word, lm_reader_word_place(reader), lm_send_mode_names, &mode))
        return false;
    command->option = LM_SEND_IMMEDIATE + mode;
    if (command->option == LM_SEND_DIRECT && command->element.decl == LM_NONE) {
        lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, lm_reader_word_place(reader),
                           _("a direct send needs a target"));
        return false;
    }
    return true;
}

static bool read_value(LmCommandReader *reader, const char *word)
{
    LmCommand *command = &reader->command;
    LmValueType type = lm_tags[reader->parser->names.document->elements[command->element.decl].tag].value;
    if (type == LM_HOLDS_TEXT) {
        command->string = lm_arena_strdup(reader->parser->arena, word);
        return true;
    }
    if (!lm_parse_control_value(reader->parser, word, lm_reader_word_place(reader), type, &command->number))
        return false;
    lm_control_check_new_value(reader->parser->names.document, command->element.decl, command->number,
                               lm_reader_word_place(reader), reader->parser->diagnostics);
    return true;
}

/* `active` switches a Unity document. Its root never takes clicks, which `visibility visible` would change.
 */
static bool read_active(LmCommandReader *reader, LmPlace place)
{
    LmCommand *command = &reader->command;
    const LmDocument *document = reader->parser->names.document;
    LmIndex root = command->element.decl;
    if (root <= 0 || g_strcmp0(document->elements[root].type, "TemplateContainer") != 0) {
        lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place,
                           _("\"active\" is for the root of a Unity document, such as Pause-container"));
        return false;
    }

    const char *value = lm_reader_word(reader);
    gint32 is_active = 0;
    if (!value ||
        !lm_parse_word(reader->parser, value, lm_reader_word_place(reader), lm_boolean_names, &is_active))
        return false;
    command->option = LM_SET_VISIBILITY;
    command->number = is_active ? LM_SELF_HIT_TEST_INVISIBLE : LM_COLLAPSED;
    return true;
}

static bool read_setting(LmCommandReader *reader, const char *word, LmPlace place)
{
    LmParser *parser = reader->parser;
    LmCommand *command = &reader->command;
    gint32 settable = 0;
    if (lm_same_word(word, "active"))
        return read_active(reader, place);
    if (!lm_parse_word(parser, word, place, lm_settable_names, &settable))
        return false;
    command->option = settable;
    if (lm_is_button_flag(settable) &&
        !(lm_parser_check_need(parser, command->element, place, LM_NEED_BUTTON) &&
          require_unreal(reader, lm_settable_names[settable], place)))
        return false;
    if (settable == LM_SET_VALUE && !lm_parser_check_need(parser, command->element, place, LM_NEED_VALUE))
        return false;
    if (settable == LM_SET_ITEMS && !lm_parser_check_need(parser, command->element, place, LM_NEED_LIST))
        return false;

    const char *value = lm_reader_word(reader);
    if (!value)
        return false;
    if (settable == LM_SET_STYLE || settable == LM_SET_TEXT || settable == LM_SET_FORCE)
        return lm_read_style_setting(reader, value, lm_reader_word_place(reader));
    if (settable == LM_SET_VALUE)
        return read_value(reader, value);
    if (settable == LM_SET_ITEMS)
        return lm_parse_integer(parser, value, lm_reader_word_place(reader), 0, LM_MAX_ELEMENTS,
                                &command->number);
    if (settable == LM_SET_LAYER)
        return lm_parse_layer(parser, value, lm_reader_word_place(reader), &command->number);
    return lm_parse_word(parser, value, lm_reader_word_place(reader), lm_settable_words(settable),
                         &command->number);
}

/* The attributes of an `on` command. Its script waits until the handler has its id, so that it can name it.
 */
typedef struct {
    LmHandlerDecl *handler;
    LmAttributeList attributes;
    guint64 given;
    const LmAttribute *script_attribute;
    LmSource script;
} NewHandler;

static const LmAttribute *read_attribute_name(LmCommandReader *reader, NewHandler *new_handler)
{
    const char *name = lm_words_next_name(&reader->words);
    LmPlace place = lm_reader_word_place(reader);
    gint32 index = 0;
    if (!lm_parse_word(reader->parser, name, place, new_handler->attributes.names, &index))
        return NULL;
    const LmAttribute *attribute = new_handler->attributes.items[index];
    if (new_handler->given & LM_ATTRIBUTE_BIT(index) || attribute->kind == LM_VALUE_EVENT) {
        lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR, place, _("\"%s\" is given twice"),
                           name);
        return NULL;
    }
    new_handler->given |= LM_ATTRIBUTE_BIT(index);
    return lm_words_take(&reader->words, "=") || lm_reader_miss(reader) ? attribute : NULL;
}

static bool read_attribute(LmCommandReader *reader, NewHandler *new_handler)
{
    LmParser *parser = reader->parser;
    const LmAttribute *attribute = read_attribute_name(reader, new_handler);
    const char *word = attribute ? lm_reader_word(reader) : NULL;
    if (!word)
        return false;
    LmPlace place = lm_reader_place(reader, reader->words.word_start + reader->words.is_quoted);
    LmSource value = {word, place, reader->is_exact};
    if (attribute->kind == LM_VALUE_SCRIPT) {
        value.text = lm_arena_strdup(parser->arena, word);
        new_handler->script = value;
        new_handler->script_attribute = attribute;
        return true;
    }
    return lm_parse_attribute(parser, attribute, value, new_handler->handler) &&
           (attribute->kind != LM_VALUE_NAME ||
            lm_parser_check_id_is_free(parser, new_handler->handler->id, place));
}

static bool read_attributes(LmCommandReader *reader)
{
    LmParser *parser = reader->parser;
    LmCommand *command = &reader->command;
    LmHandlerDecl *handler = lm_arena_copy(parser->arena, &lm_default_handler, sizeof *handler);
    handler->element = command->element.decl;
    handler->event = command->event;
    handler->place = command->place;
    command->handler = handler;

    NewHandler new_handler = {handler, lm_markup_attributes(LM_MARKUP_ON)};
    while (lm_words_more(&reader->words))
        if (!read_attribute(reader, &new_handler))
            return false;
    if (!handler->id)
        handler->id = lm_names_make_id(&parser->names, parser->arena, "on",
                                       lm_names_count_handlers(&parser->names) + 1);
    lm_names_add_handler(&parser->names, parser->arena, handler, command->element);
    return !new_handler.script_attribute ||
           lm_parse_attribute(parser, new_handler.script_attribute, new_handler.script, handler);
}

/* An empty word counts as none, so that a place can be given without a note. */
static const char *read_optional_text(LmCommandReader *reader)
{
    const char *word = lm_words_next(&reader->words);
    return word && *word ? lm_arena_strdup(reader->parser->arena, word) : NULL;
}

static bool read_opaque(LmCommandReader *reader)
{
    LmOpaque opaque = {read_optional_text(reader)};
    opaque.where = read_optional_text(reader);
    reader->command.opaque = lm_arena_copy(reader->parser->arena, &opaque, sizeof opaque);
    return true;
}

/* The operands that start with a word that must be there. */
static bool read_required(LmCommandReader *reader, LmOperand operand)
{
    LmParser *parser = reader->parser;
    LmCommand *command = &reader->command;
    const char *word = lm_reader_word(reader);
    if (!word)
        return false;
    LmPlace place = lm_reader_word_place(reader);
    switch (operand) {
    case LM_OPERAND_KEY:
        return read_key(reader, word, place);
    case LM_OPERAND_SECONDS:
        return read_seconds(reader, word, place);
    case LM_OPERAND_POINT:
        return read_first_point(reader, word, place);
    case LM_OPERAND_DESTINATION:
        return read_destination(reader, word, place);
    case LM_OPERAND_TEXT:
        return read_text(reader, word, place);
    case LM_OPERAND_AXES:
        return read_axes(reader, word, place);
    case LM_OPERAND_NOTCHES:
        return lm_parse_integer(parser, word, place, -MAX_NOTCHES, MAX_NOTCHES, &command->number);
    case LM_OPERAND_FRAMES:
        return lm_parse_integer(parser, word, place, 0, LM_MAX_SECONDS * LM_FRAMES_PER_SECOND,
                                &command->number);
    case LM_OPERAND_WORD:
        return lm_parse_word(parser, word, place, reader->info->words, &command->number);
    case LM_OPERAND_CLASS:
        return lm_read_class(reader, word, place);
    case LM_OPERAND_SCREEN:
        return read_screen(reader, word, place, LM_NEED_SCREEN);
    case LM_OPERAND_ANY_SCREEN:
        return read_screen(reader, word, place, LM_NEED_ANY_SCREEN);
    case LM_OPERAND_PAGE:
        return read_page(reader, word, place);
    case LM_OPERAND_HANDLER:
        return read_handler(reader, word, place);
    case LM_OPERAND_EVENT:
        return read_event(reader, word, place);
    case LM_OPERAND_SETTING:
        return read_setting(reader, word, place);
    default:
        return lm_parse_element(parser, word, place, reader->info->need, &command->element);
    }
}

bool lm_read_operand(LmCommandReader *reader, LmOperand operand)
{
    switch (operand) {
    case LM_OPERAND_FRAMES:
        reader->command.number = 1;
        return !lm_words_more(&reader->words) || read_required(reader, operand);
    case LM_OPERAND_DELIVERY:
        return read_delivery(reader);
    case LM_OPERAND_ATTRIBUTES:
        return read_attributes(reader);
    case LM_OPERAND_OPAQUE:
        return read_opaque(reader);
    case LM_OPERAND_OPENING:
        return lm_read_opening(reader);
    case LM_OPERAND_ANSWER:
        return lm_read_answer(reader);
    case LM_OPERAND_FOCUS_ELEMENT:
        return lm_read_focus_element(reader);
    case LM_OPERAND_CONTEXT:
        return lm_read_context(reader);
    case LM_OPERAND_PRIORITY:
        return lm_read_priority(reader);
    case LM_OPERAND_VARIABLE:
        return lm_read_variable(reader);
    case LM_OPERAND_VARIABLE_VALUE:
        return lm_read_variable_value(reader);
    case LM_OPERAND_BRANCHES:
        return lm_read_branches(reader);
    case LM_OPERAND_FACT:
        return lm_read_fact(reader);
    case LM_OPERAND_COMPARISON:
        return lm_read_comparison(reader);
    case LM_OPERAND_SUBJECT:
        return lm_read_subject(reader);
    default:
        return read_required(reader, operand);
    }
}
