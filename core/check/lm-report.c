#include "check/lm-report.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#include "base/lm-terminal.h"
#include "config.h"

static void append_finding(GString *text, const LmFinding *finding)
{
    g_autofree char *message =
        g_strdup_printf("%s [%s]", finding->symptom, lm_check_code_names[finding->code]);
    LmDiagnostic diagnostic = {
        lm_check_code_severity(finding->code),
        lm_finding_place(finding),
        message,
    };
    g_autofree char *heading = lm_diagnostic_format(&diagnostic);

    g_string_append_printf(text, "%s\n", heading);
    lm_terminal_append_line(text, "  %s", finding->remedy);
    if (!finding->scenario)
        return;

    g_auto(GStrv) lines = g_strsplit(finding->scenario, "\n", -1);
    lm_terminal_append_line(text, "  %s", _("This scenario shows it:"));
    for (char **line = lines; *line && **line; line++)
        lm_terminal_append_line(text, "      %s", *line);
}

char *lm_report_text(const LmCheck *check)
{
    GString *text = g_string_new(NULL);
    guint count = check->findings->len;
    g_autofree char *coverage = lm_coverage_describe(&check->coverage);
    g_autofree char *total = count == 0
                                 ? g_strdup(_("No findings."))
                                 : g_strdup_printf(ngettext("%u finding.", "%u findings.", count), count);

    for (guint i = 0; i < count; i++)
        append_finding(text, g_ptr_array_index(check->findings, i));
    lm_terminal_append_line(text, "%s: %s %s", check->file, total, coverage);
    return g_string_free(text, FALSE);
}

static JsonObject *add_object(JsonObject *parent, const char *name)
{
    JsonObject *object = json_object_new();

    json_object_set_object_member(parent, name, object);
    return object;
}

static JsonArray *add_array(JsonObject *parent, const char *name)
{
    JsonArray *array = json_array_new();

    json_object_set_array_member(parent, name, array);
    return array;
}

static JsonObject *append_object(JsonArray *array)
{
    JsonObject *object = json_object_new();

    json_array_add_object_element(array, object);
    return object;
}

static void set_file(JsonObject *object, const char *file)
{
    g_autofree char *name = g_filename_display_name(file);

    json_object_set_string_member(object, "file", name);
}

static char *serialize(JsonObject *root)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), root);
    g_autofree char *text = json_to_string(node, TRUE);

    return g_strconcat(text, "\n", NULL);
}

static void fill_finding(JsonObject *object, const LmFinding *finding)
{
    g_autofree char *message = lm_finding_message(finding);

    json_object_set_string_member(object, "code", lm_check_code_names[finding->code]);
    json_object_set_string_member(object, "severity",
                                  lm_severity_name(lm_check_code_severity(finding->code)));
    set_file(object, finding->file);
    json_object_set_int_member(object, "line", finding->line);
    json_object_set_string_member(object, "element", finding->element);
    json_object_set_string_member(object, "message", message);
    json_object_set_string_member(object, "scenario", finding->scenario);
}

static void fill_coverage(JsonObject *object, const LmCheck *check)
{
    g_autofree char *summary = lm_coverage_describe(&check->coverage);

    set_file(object, check->file);
    json_object_set_int_member(object, "states", check->coverage.states);
    json_object_set_boolean_member(object, "complete", check->coverage.cuts == 0);
    json_object_set_string_member(object, "summary", summary);
}

char *lm_report_json(const GPtrArray *checks)
{
    g_autoptr(JsonObject) root = json_object_new();
    JsonArray *findings = add_array(root, "findings");
    JsonArray *files = json_array_new();
    gint64 states = 0;
    bool complete = true;

    for (guint i = 0; i < checks->len; i++) {
        const LmCheck *check = g_ptr_array_index(checks, i);

        for (guint f = 0; f < check->findings->len; f++)
            fill_finding(append_object(findings), g_ptr_array_index(check->findings, f));
        fill_coverage(append_object(files), check);
        states += check->coverage.states;
        complete &= check->coverage.cuts == 0;
    }
    json_object_set_int_member(root, "states", states);
    json_object_set_boolean_member(root, "complete", complete);
    json_object_set_array_member(root, "files", files);
    return serialize(root);
}

static void set_sarif_text(JsonObject *parent, const char *name, const char *text)
{
    json_object_set_string_member(add_object(parent, name), "text", text);
}

/* A relative path stays relative, which is how code review finds the file in a checkout. */
static JsonObject *add_sarif_location(JsonObject *parent, const char *file)
{
    JsonObject *location = add_object(append_object(add_array(parent, "locations")), "physicalLocation");
    g_autofree char *uri = g_path_is_absolute(file) ? g_filename_to_uri(file, NULL, NULL)
                                                    : g_uri_escape_string(file, "/", FALSE);

    json_object_set_string_member(add_object(location, "artifactLocation"), "uri", uri);
    return location;
}

static void fill_sarif_driver(JsonObject *driver)
{
    json_object_set_string_member(driver, "name", "Leafmost");
    json_object_set_string_member(driver, "version", LM_VERSION);

    JsonArray *rules = add_array(driver, "rules");
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        JsonObject *rule = append_object(rules);

        json_object_set_string_member(rule, "id", lm_check_code_names[code]);
        set_sarif_text(rule, "shortDescription", lm_check_code_summary(code));
        json_object_set_string_member(add_object(rule, "defaultConfiguration"), "level",
                                      lm_severity_name(lm_check_code_severity(code)));
    }
}

static void fill_sarif_result(JsonObject *result, const LmFinding *finding)
{
    g_autofree char *message = lm_finding_message(finding);

    json_object_set_string_member(result, "ruleId", lm_check_code_names[finding->code]);
    json_object_set_int_member(result, "ruleIndex", finding->code);
    json_object_set_string_member(result, "level", lm_severity_name(lm_check_code_severity(finding->code)));
    set_sarif_text(result, "message", message);

    JsonObject *location = add_sarif_location(result, finding->file);
    if (finding->line > 0) {
        JsonObject *region = add_object(location, "region");

        json_object_set_int_member(region, "startLine", finding->line);
        json_object_set_int_member(region, "startColumn", MAX(finding->column, 1));
    }

    JsonObject *properties = add_object(result, "properties");
    json_object_set_string_member(properties, "element", finding->element);
    json_object_set_string_member(properties, "scenario", finding->scenario);
}

static void fill_sarif_notification(JsonObject *notification, const LmCheck *check)
{
    g_autofree char *summary = lm_coverage_describe(&check->coverage);

    json_object_set_string_member(notification, "level", check->coverage.cuts ? "warning" : "note");
    set_sarif_text(notification, "message", summary);
    add_sarif_location(notification, check->file);
}

char *lm_report_sarif(const GPtrArray *checks)
{
    g_autoptr(JsonObject) root = json_object_new();

    json_object_set_string_member(root, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_object_set_string_member(root, "version", "2.1.0");

    JsonObject *run = append_object(add_array(root, "runs"));
    fill_sarif_driver(add_object(add_object(run, "tool"), "driver"));
    json_object_set_string_member(run, "columnKind", "unicodeCodePoints");

    JsonObject *invocation = append_object(add_array(run, "invocations"));
    json_object_set_boolean_member(invocation, "executionSuccessful", TRUE);

    JsonArray *notifications = add_array(invocation, "toolExecutionNotifications");
    JsonArray *results = add_array(run, "results");
    for (guint i = 0; i < checks->len; i++) {
        const LmCheck *check = g_ptr_array_index(checks, i);

        fill_sarif_notification(append_object(notifications), check);
        for (guint f = 0; f < check->findings->len; f++)
            fill_sarif_result(append_object(results), g_ptr_array_index(check->findings, f));
    }
    return serialize(root);
}
